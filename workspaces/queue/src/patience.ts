import type { QueueAddress } from "./address.ts";
import { BEAT_MS, SLOW_REPLY_MS } from "./protocol.ts";
import type { Member } from "./roster.ts";

export interface Patience {
  /** How long to wait for Redis to come back, or for a worker. */
  timeoutMs: number;
  tell(line: string): void;
}

export interface Waits {
  heardNothingFor(ms: number, cause?: string): void;
  /** Called once a beat. */
  sawWorkers(workers: Member[]): void;
}

/** Says what a client is waiting for, and calls `giveUp` with the reason when it has waited enough. */
export function startPatience(
  { shown }: QueueAddress,
  version: string,
  { timeoutMs, tell }: Patience,
  giveUp: (reason: string) => void,
): Waits {
  const limit = `${timeoutMs / 1000}s`;
  let aloneMs = 0;
  let told = "";
  const waitFor = (what: string): void => {
    if (what !== told) tell(`${what}; waiting up to ${limit}`);
    told = what;
  };

  return {
    heardNothingFor(ms, cause) {
      if (ms < SLOW_REPLY_MS) return;
      const what = `the queue at ${shown} ${cause ? `cannot be used (${cause})` : "does not answer"}`;
      if (ms >= timeoutMs) giveUp(`${what}; gave up after ${limit}`);
      else waitFor(what);
    },
    sawWorkers(workers) {
      const others = [...new Set(workers.map((worker) => worker.version))].sort();
      if (others.includes(version)) {
        if (told) tell(`the queue at ${shown} is being served`);
        told = "";
        aloneMs = 0;
        return;
      }
      const what =
        others.length > 0
          ? `the workers at ${shown} are refused: they run Standin ${others.join(", ")}, and this is ${version}`
          : `no worker is on the queue at ${shown} (start one with: standin worker --queue URL)`;
      if (aloneMs >= timeoutMs) giveUp(`${what}; gave up after ${limit}`);
      else waitFor(what);
      aloneMs += BEAT_MS;
    },
  };
}
