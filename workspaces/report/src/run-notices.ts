import type { Result } from "standin/judge";
import type { Summary } from "./view.ts";
import { truncate } from "./width.ts";
import { plural } from "./wording.ts";

/** What every report says of the run as a whole. */
export interface RunNotice {
  kind: "unfinished" | "lacking" | "unconfined" | "late";
  text: string;
  /** No report may read green beside it. */
  isRed: boolean;
}

const MAX_NAMED = 3;
const MAX_NAME_WIDTH = 80;

function some(all: string[]): string {
  const names = [...new Set(all)].sort();
  const named = names.slice(0, MAX_NAMED).map((name) => truncate(name, MAX_NAME_WIDTH));
  return named.join(", ") + (names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "");
}

export function runNotices(
  results: Result[],
  { notRun, lacking = [] }: Pick<Summary, "notRun" | "lacking">,
): RunNotice[] {
  const notices: RunNotice[] = [];
  if (notRun > 0)
    notices.push({ kind: "unfinished", isRed: true, text: `Stopped early: ${notRun} not run, not rated.` });

  for (const { harness, cases } of lacking) {
    const text =
      `The baseline of ${some([harness])} has ${plural(cases.length, "case")} that this run lacks: ${some(cases)}. ` +
      "Name their folder too, or drop them with --baseline --update.";
    notices.push({ kind: "lacking", isRed: true, text });
  }

  const unconfined = results.filter((result) => result.unconfined).map(({ harness }) => harness.name);
  for (const text of unconfinedNotes([some(unconfined)])) notices.push({ kind: "unconfined", isRed: false, text });

  const late = results.flatMap((result) => result.spoiled?.map(() => result.case) ?? []);
  if (late.length > 0) {
    const text = `Standin was late, and made ${plural(late.length, "spoiled try", "spoiled tries")} again: ${some(late)}.`;
    notices.push({ kind: "late", isRed: false, text });
  }
  return notices;
}

export function unconfinedNotes(harnesses: string[]): string[] {
  const names = [...new Set(harnesses)].join(", ");
  return names ? [`Unconfined: ${names} ran without a sandbox, with the network and the user's files in reach.`] : [];
}
