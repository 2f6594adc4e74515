import { milliseconds, UsageError } from "standin/case";
import type { Station } from "standin/engine";
import type { SandboxChoice } from "standin/runner";
import { tellHeldBack } from "../output/held-back.ts";
import { notice } from "../output/terminal.ts";

export interface QueueOptions {
  queue?: string;
  queueTimeout?: string;
}

type Options = QueueOptions & { sandbox?: SandboxChoice };

const DEFAULT_TIMEOUT = "1m";

/** What to open stations with. On a queue no harness runs on this machine, so it needs no bubblewrap. */
export function sandboxHere({ queue, sandbox = "auto" }: Options): SandboxChoice {
  return queue === undefined ? sandbox : "none";
}

/** For a command that works for hours before it needs the queue: what `onQueue` would refuse then is refused now. */
export async function requireQueue(options: Options): Promise<void> {
  await onQueue([], options);
  if (options.queue !== undefined) await (await import("standin/queue")).checkQueue(options.queue);
}

/** With `--queue`, moves the stations' sessions to its workers. */
export async function onQueue(stations: Station[], { queue, queueTimeout, sandbox }: Options): Promise<Station[]> {
  if (queue === undefined && queueTimeout) throw new UsageError("--queue-timeout needs --queue");
  tellHeldBack(stations);
  if (queue === undefined) return stations;
  if (sandbox && sandbox !== "auto") throw new UsageError("with --queue, give --sandbox to each worker instead");
  const timeoutMs = milliseconds(queueTimeout ?? DEFAULT_TIMEOUT);
  // BullMQ and ioredis are slow to load.
  const { joinQueue } = await import("standin/queue");
  await joinQueue(stations, queue, { timeoutMs, tell: (line) => notice(`notice: ${line}`) });
  return stations;
}
