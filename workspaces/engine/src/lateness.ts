import { judge } from "standin/judge";
import { eventsOf, type Trace } from "standin/trace";

/** An attempt that Standin's own lateness has spoiled begins again. The last try stands, as an `error`. */
export const MOST_TRIES = 3;

export function wasSpoiledByLateness(trace: Trace): boolean {
  return eventsOf(trace, "late").length > 0 && judge(trace).checks.some(({ check }) => check === "late");
}
