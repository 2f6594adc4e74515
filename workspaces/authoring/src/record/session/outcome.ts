import { readResult } from "../../deeds/tool-results.ts";
import type { Result } from "./history.ts";

export type Outcome = "worked" | "failed" | "unanswered" | "refused";

const REFUSED =
  /^(?:The user doesn't want to|Permission (?:to use|for) |[^\n]{0,200}\b(?:rejected by (?:the )?user|user (?:refused|rejected|denied))\b[^\n]*$)/i;
const ABORTED = /^(?:No result provided|Operation aborted)$|(?:^|\n)(?:Command aborted|aborted(?: by user[^\n]*)?)$/;
const CUT_OFF = /^[^\n]{0,200}\b(?:interrupted|cancelled|aborted|result missing)\b/i;
/** Some APIs have no mark for a result that is an error. */
const FILE_ERROR = /^(?:E[A-Z]{3,}: |Offset \d+ is beyond|Found \d+ occurrences|No changes made|Validation failed)/;

/** What became of a call, by the words of its result. */
export function outcomeOf(result: Result | undefined, kind: "command" | "read" | "other"): Outcome {
  if (!result) return "unanswered";
  // A file may begin with any words, but an error ends in no line break.
  if (kind === "read" && !result.isError && result.text.endsWith("\n")) return "worked";
  const { text, failed } = readResult(result, kind === "command");
  if (REFUSED.test(text)) return "refused";
  if (ABORTED.test(text) || ((failed || text.startsWith("[")) && CUT_OFF.test(text))) return "unanswered";
  return failed || (kind !== "command" && FILE_ERROR.test(text)) ? "failed" : "worked";
}
