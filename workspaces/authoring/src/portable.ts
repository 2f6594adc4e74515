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

/** Kept because some harness failed it, so a score that counted it would lean against the harnesses that were fuzzed. */
export function isFinding({ category }: Case): boolean {
  return category === "findings";
}

/** One of the cases by which harnesses are compared. */
export function isPortableAndScored(testCase: Case): boolean {
  return testCase.level === "must" && !isFinding(testCase) && isPortable(testCase);
}
