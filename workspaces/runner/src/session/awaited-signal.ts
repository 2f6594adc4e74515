import { stripVTControlCharacters } from "node:util";
import type { SignalSpec } from "standin/case";
import type { OutputEvent } from "standin/trace";
import type { RunControls } from "./reply-source.ts";

/** A reply released at the instant of a signal would race the harness's handler, and blame it for losing. */
export const SIGNAL_HEAD_START_MS = 300;
/** Enough for a text that spans chunks and has colour codes inside it. */
const KEPT_OUTPUT = 4096;

interface AwaitedSignal {
  sent: Promise<void>;
  onFile(): Promise<void>;
  onOutput(output: OutputEvent): Promise<void>;
  /** Resolves when the reply may go. */
  onRequest(mainRequests: number): Promise<void>;
}

/** Sends a run's `signal` once, when its event comes. `exited` cuts the head start short. */
export function awaitSignal(
  spec: SignalSpec | undefined,
  controls: RunControls,
  exited: Promise<void>,
  onHeadStart: (ms: number) => void,
): AwaitedSignal {
  const recent = { stdout: "", stderr: "" };
  const sent = Promise.withResolvers<void>();
  let unsent = spec;
  if (!spec) sent.resolve();
  const send = async (): Promise<void> => {
    const signal = unsent;
    unsent = undefined;
    if (signal) await controls.signal(signal.send, signal.to ?? "group").finally(sent.resolve);
  };

  return {
    sent: sent.promise,
    onFile: send,
    async onOutput({ stream, text }) {
      const wanted = unsent?.when.output;
      if (!wanted) return;
      recent[stream] = recent[stream].slice(-KEPT_OUTPUT - wanted.length) + text;
      if (stripVTControlCharacters(recent[stream]).includes(wanted)) await send();
    },
    async onRequest(mainRequests) {
      if (mainRequests !== unsent?.when.request) return;
      await send();
      onHeadStart(SIGNAL_HEAD_START_MS);
      await Promise.race([Bun.sleep(SIGNAL_HEAD_START_MS), exited]);
    },
  };
}
