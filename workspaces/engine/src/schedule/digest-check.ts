import { appendFileSync } from "node:fs";
import type { Result } from "standin/judge";
import type { TraceEvent } from "standin/trace";
import type { Station } from "../station/station.ts";

/** Why a harness is no longer the one that its digest names. A queue's workers run copies, which no edit here reaches. */
export async function changeOf(station: Station): Promise<string | undefined> {
  try {
    if (!station.remote) await station.harness().assertSameDigest();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Turns a result into an `error`, and its traces too, as whoever opens one judges it again. */
export function withdrawn(result: Result, traces: string[], message: string): Result {
  const event: TraceEvent = { type: "error", message, at: result.durationMs };
  try {
    for (const trace of traces) appendFileSync(trace, `${JSON.stringify(event)}\n`);
  } catch {
    // A full disk must not keep the verdict from being withdrawn.
  }
  return {
    ...result,
    verdict: "error",
    attempts: result.attempts.map(() => "error"),
    failures: [{ check: "error", status: "unjudged", message, session: 0 }],
    breaks: undefined,
    withdrawn: true,
  };
}
