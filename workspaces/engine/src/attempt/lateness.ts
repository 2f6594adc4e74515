import { renameSync } from "node:fs";
import { judge, type Result } from "standin/judge";
import { eventsOf, readTrace, type Trace } from "standin/trace";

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
