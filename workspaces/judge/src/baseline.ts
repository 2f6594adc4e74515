import type { Result } from "./check.ts";

type Compared = Pick<Result, "verdict" | "baseline" | "shift" | "retried">;

/** Marks a break that only some of a case's attempts had. */
const AT_TIMES = "at times, ";

const bare = (line: string): string => (line.startsWith(AT_TIMES) ? line.slice(AT_TIMES.length) : line);

/** The breaks of several failed attempts, as those of one result. */
export function joinBreaks(attempts: string[][]): string[] {
  const all = [...new Set(attempts.flat().map(bare))].sort();
  return all.map((line) => (attempts.every((own) => own.includes(line)) ? line : AT_TIMES + line));
}

/** How a failure differs from the known one, if it does. */
export function shiftOf(known: string[], present: string[]): Result["shift"] {
  const without = (lines: string[], others: string[]): string[] =>
    lines.filter((line) => !others.some((other) => bare(other) === bare(line)));
  const added = without(present, known);
  const gone = without(known, present).filter((line) => line === bare(line));
  return added.length + gone.length > 0 ? { added, gone } : undefined;
}

/** The run was compared with a baseline, which already has this result. A flaky case may go either way. */
export function isAsBefore({ verdict, baseline, shift }: Compared): boolean {
  if (verdict === "error" || !baseline || shift) return false;
  return verdict === baseline || (baseline === "flaky" && verdict !== "unsupported");
}

/** A case that is new to the baseline is a change only if it fails. */
export function isChange(result: Compared): boolean {
  if (result.baseline === undefined || result.verdict === "error") return false;
  return result.baseline === null ? result.verdict !== "pass" && result.verdict !== "unsupported" : !isAsBefore(result);
}

/** It failed and then passed, and no baseline says that it never passes. */
export function passedOnRetry({ verdict, retried, baseline }: Compared): boolean {
  return verdict === "flaky" && retried === true && (!baseline || baseline === "pass" || baseline === "flaky");
}

/**
 * A `should` case, or one that passed on a retry, counts against a run only when it is strict; a fault of the bench
 * always does. With a baseline, what counts is a change, for the better too.
 */
export function countsAsFailure(result: Compared & Pick<Result, "level">, strict: boolean): boolean {
  const { verdict, level, baseline } = result;
  const counts = baseline === undefined ? verdict !== "pass" && verdict !== "unsupported" : isChange(result);
  return verdict === "error" || (counts && (strict || (level === "must" && !passedOnRetry(result))));
}
