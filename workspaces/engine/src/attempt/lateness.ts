import { renameSync } from "node:fs";
import { milliseconds, OUTLASTS_REFUSAL, runsOf } from "standin/case";
import { judge, type Result } from "standin/judge";
import { eventsOf, Obstacle, readTrace, type Trace } from "standin/trace";
import { verdictSoFar } from "./fairness.ts";

/** An attempt that Standin's own lateness has spoiled begins again. The last try stands, as an `error`. */
export const MOST_TRIES = 3;

export function wasSpoiledByLateness(trace: Trace): boolean {
  return eventsOf(trace, "late").length > 0 && judge(trace).checks.some(({ check }) => check === "late");
}

/** Moves a spoiled try's trace out of the next one's way, and says what it holds. */
export function setAside(file: string, kept: string): NonNullable<Result["spoiled"]>[number] {
  renameSync(file, kept);
  const { checks } = judge(readTrace(kept));
  // The check ends in advice to run it again, which is being done.
  const [delay] = checks.find(({ check }) => check === "late")?.message.split(";") ?? [];
  const broken = checks.find(({ status }) => status === "broken");
  return {
    trace: kept,
    message: [delay, broken && `then ${broken.check} broke: ${broken.message}`].filter(Boolean).join("; "),
  };
}

/** A harness that tires of waiting for its refusal spends retries that the script never asked of it. */
export function assertOutlastedRefusals(trace: Trace): void {
  const wasImpatient = trace.sessions.some(({ spec, runs }) =>
    runsOf(spec).some(
      ({ settings }, index) =>
        milliseconds(settings?.idleTimeout ?? OUTLASTS_REFUSAL) < milliseconds(OUTLASTS_REFUSAL) &&
        eventsOf({ events: runs[index]?.events ?? [] }, "reply").some(({ reply }) => reply?.fault?.kind === "refuse"),
    ),
  );
  if (wasImpatient && verdictSoFar(trace) === "fail")
    throw new Obstacle(
      "error",
      `a refusal takes a second, so refuse needs an idleTimeout of ${OUTLASTS_REFUSAL} or more`,
    );
}
