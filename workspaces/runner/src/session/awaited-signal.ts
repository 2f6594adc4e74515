import { stripVTControlCharacters } from "node:util";
import type { SignalSpec } from "standin/case";
import type { OutputEvent, RequestEvent } from "standin/trace";
import type { RunControls } from "./reply-source.ts";

/** A reply released at the instant of a signal would race the harness's handler, and blame it for losing. */
export const SIGNAL_HEAD_START_MS = 300;
/** Enough for a text that spans chunks and has colour codes inside it. */
const KEPT_OUTPUT = 4096;

interface AwaitedSignal {
  sent: Promise<void>;
  onFile(): Promise<void>;
  onOutput(output: OutputEvent): Promise<void>;
  /** Resolves when the reply may go. A side request has no `mainRequests`. */
  onRequest(request: RequestEvent, mainRequests?: number): Promise<void>;
  onReply(request: number): Promise<void>;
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
  let awaitedReply: number | undefined;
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
    async onReply(request) {
      if (request !== awaitedReply) return;
      // Here the reply has the head start, or the harness would hardly ever have read it.
      await Promise.race([Bun.sleep(SIGNAL_HEAD_START_MS), exited]);
      await send();
    },
    async onRequest({ number, side }, mainRequests) {
      if (!unsent) return;
      if (mainRequests && mainRequests === unsent.when.reply) awaitedReply = number;
      if (mainRequests ? mainRequests !== unsent.when.request : side !== unsent.when.side) return;
      await send();
      onHeadStart(SIGNAL_HEAD_START_MS);
      await Promise.race([Bun.sleep(SIGNAL_HEAD_START_MS), exited]);
    },
  };
}
