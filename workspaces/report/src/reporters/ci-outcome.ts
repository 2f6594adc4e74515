import { countsAsFailure, isAsBefore, isChange, passedOnRetry, type Result } from "standin/judge";
import { truncate } from "../width.ts";
import { checkMessage, shiftTexts } from "../wording.ts";

const MAX_REASON_WIDTH = 1000;

export type Outcome = "failure" | "error" | "skipped";

/** How a CI server should show a result, which is red exactly when it fails the run. A plain pass has no outcome. */
export function outcomeOf(result: Result, strict: boolean): Outcome | undefined {
  const { verdict } = result;
  if (verdict === "error") return "error";
  if (countsAsFailure(result, strict)) return "failure";
  return verdict === "pass" ? undefined : "skipped";
}

/** Why a result that is not a pass leaves the run green. */
export function excuseOf(result: Result): string {
  if (result.verdict === "unsupported") return "unsupported";
  if (passedOnRetry(result)) return "passed on a retry";
  return isAsBefore(result) ? "as in the baseline" : "should, not scored";
}

/** One line on what is the matter. */
export function reasonOf(result: Result): string {
  const [first] = result.failures;
  const now = result.shift ? `${result.verdict} in another way (${shiftTexts(result).join("; ")})` : result.verdict;
  const change = result.baseline && isChange(result) && `${result.baseline} in the baseline, now ${now}`;
  const parts = [change, first && checkMessage(first)].filter(Boolean);
  return truncate(parts.join(": ") || result.verdict, MAX_REASON_WIDTH);
}
