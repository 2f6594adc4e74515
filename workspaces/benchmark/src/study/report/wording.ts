import { plural } from "standin/judge";
import type { CandidateRow, EntrantRow, Figure, Interval, StudyReport } from "./study-report.ts";

export const SCRIPTED_EXECUTOR = "A script stood in for the executor, so these scores measure no model.";

export function unprovedNotes(harnesses: string[]): string[] {
  const counts = [...Map.groupBy(harnesses, String)].map(([name, own]) => `${own.length} of ${name}`).join(", ");
  const doubt = "it is not known whether a hidden check ran to its end. `standin episode` on the traces says why.";
  return counts ? [`Unproved successes (${counts}): ${doubt}`] : [];
}

export function fixed(value: number, digits: number): string {
  return value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}

export function rateText(rate: number | null, incomplete = false): string {
  return (rate === null ? "no score" : fixed(rate, 2)) + (incomplete ? "*" : "");
}

export function scoreText({ mean, deviation, builds, incomplete }: EntrantRow): string {
  if (deviation === null || builds < 2) return rateText(mean, incomplete);
  return `${rateText(mean)} ± ${rateText(deviation, incomplete)}`;
}

export function intervalText(interval: Figure<Interval>, builds: number): string {
  if ("value" in interval) return `${rateText(interval.value.low)} to ${rateText(interval.value.high)}`;
  return builds < 2 ? "too few builds" : "builds agree";
}

export function buildsText({ candidates, builds, formFailures }: EntrantRow): string {
  const count = builds === candidates.length ? String(builds) : `${builds} of ${candidates.length}`;
  return formFailures > 0 ? `${count} (${formFailures} failed the form check)` : count;
}

export function statusText({ state, errors, missing }: CandidateRow): string {
  if (state !== "ready") return state === "unbuilt" ? "not built" : "failed the form check";
  const gaps = [errors > 0 && plural(errors, "error"), missing > 0 && `${missing} not run`].filter(Boolean);
  return gaps.join(", ") || "scored";
}

export function categoryLabel(name: string): string {
  return name || "(none)";
}

export function itemName({ suite }: Pick<StudyReport, "suite">): string {
  return suite.tasks ? "task" : "case";
}

function sentence<Value>(figure: Figure<Value>, tell: (value: Value) => string): string {
  return "value" in figure ? tell(figure.value) : figure.unavailable;
}

export function rankShiftSentence({ rankShift }: StudyReport): string {
  return sentence(rankShift, ({ entrant, places, best, worst }) => {
    const [from, to] = [
      `#${best.last} in ${categoryLabel(best.category)}`,
      `#${worst.first} in ${categoryLabel(worst.category)}`,
    ];
    const ties = [best, worst]
      .filter(({ first, last }) => first < last)
      .map(({ category, first, last }) => `#${first} to #${last} in ${categoryLabel(category)}`);
    const tied = ties.length > 0 ? ` A tie counts from its nearer end: it shares ${ties.join(" and ")}.` : "";
    return `The largest rank shift is ${plural(places, "place")}: ${entrant} is ${from} and ${to}.${tied}`;
  });
}

export function unanimousSentence({ unanimous, suite }: StudyReport): string {
  return sentence(
    unanimous,
    ({ candidates, passedByAll, failedByAll }) =>
      `Of ${plural(suite.scored, `scored ${itemName({ suite })}`)}, all ${candidates} fully scored candidates pass ` +
      `${passedByAll.length} and fail ${failedByAll.length}.`,
  );
}

export function reliabilitySentence({ kr20 }: StudyReport): string {
  return sentence(kr20, (value) => `The suite's KR-20 reliability over these candidates is ${fixed(value, 3)}.`);
}

export function correlationSentence({ correlation }: StudyReport): string {
  return sentence(correlation, ({ partial, candidates, leaveOneOut }) => {
    const range = sentence(
      leaveOneOut,
      ({ low, high }) => `With each entrant left out in turn, it runs from ${fixed(low, 3)} to ${fixed(high, 3)}.`,
    );
    return (
      `Over ${candidates} candidates, with lines held fixed, the partial correlation of module count and pass rate ` +
      `is ${fixed(partial, 3)}. ${range}`
    );
  });
}
