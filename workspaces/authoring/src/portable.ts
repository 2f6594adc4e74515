import { type Case, listOf, runsOf } from "standin/case";
import { PORTABLE_NEEDS } from "standin/runner";

/** Neither raw arguments nor anything that only some adapters provide. */
export function isPortable({ sessions }: Case): boolean {
  return sessions.every(
    ({ spec }) =>
      listOf(spec.needs).every((need) => PORTABLE_NEEDS.includes(need)) &&
      runsOf(spec).every(({ args = [] }) => args.length === 0),
  );
}
