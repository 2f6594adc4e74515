import type { Result } from "./check.ts";

type Compared = Pick<Result, "verdict" | "baseline">;

/** The run was compared with a baseline, which already has this verdict. A flaky case may go either way. */
export function isAsBefore({ verdict, baseline }: Compared): boolean {
  if (verdict === "error" || !baseline) return false;
  return verdict === baseline || (baseline === "flaky" && verdict !== "unsupported");
}

/** A case that is new to the baseline is a change only if it fails. */
export function isChange(result: Compared): boolean {
  if (result.baseline === undefined || result.verdict === "error") return false;
  return result.baseline === null ? result.verdict !== "pass" && result.verdict !== "unsupported" : !isAsBefore(result);
}

/**
 * A `should` case counts against a run only when it is strict; a fault of the bench always does. With a baseline,
 * what counts is a change, for the better too.
 */
export function countsAsFailure(result: Pick<Result, "verdict" | "level" | "baseline">, strict: boolean): boolean {
  const { verdict, level, baseline } = result;
  const counts = baseline === undefined ? verdict !== "pass" && verdict !== "unsupported" : isChange(result);
  return verdict === "error" || (counts && (level === "must" || strict));
}
