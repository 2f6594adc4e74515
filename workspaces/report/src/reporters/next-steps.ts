import type { Result } from "standin/judge";
import { type FailureGroup, failureGroups } from "../causes.ts";
import { replayCommand } from "../commands.ts";
import { failureLines } from "../failure.ts";
import { clip, hanging, type Line, paragraphs, segment } from "../line.ts";
import { ordered } from "../order.ts";
import { UNLOCK_ADVICE, unlocksOf, unlockYaml } from "../unlocks.ts";
import { usableWidth, type View } from "../view.ts";
import { padStart, truncate } from "../width.ts";
import { checkMessage, plural, styleOf } from "../wording.ts";

const MAX_CAUSES = 8;

function briefly(result: Result, view: View): Line[] {
  const width = usableWidth(view);
  const [first] = result.failures;
  const name = truncate(result.case, width - 25) + (result.level === "should" ? " (should)" : "");
  return [
    [segment(`${result.verdict.toUpperCase()} `, styleOf(result).tone), segment(name, "strong")],
    ...(first ? hanging([segment("  ")], { text: checkMessage(first) }, width, 2) : []),
    ...(result.trace ? [[segment("  replay  ", "dim"), segment(replayCommand(result, view))]] : []),
  ];
}

function groupLines({ harm, summary, results }: FailureGroup, view: View): Line[] {
  const [first, ...others] = results;
  if (others.length === 0) return failureLines(first, view);
  const text = `${summary} (${[plural(results.length, "case"), harm].filter(Boolean).join(", ")})`;
  return paragraphs([
    hanging([segment("CAUSE ", styleOf(first).tone)], { text, tone: "strong" }, usableWidth(view), 3),
    failureLines(first, view),
    others.flatMap((result) => briefly(result, view)),
  ]);
}

/** The failures, worst first. Of those that share a cause, one is told in full. */
export function failureBlocks(results: Result[], view: View): Line[][] {
  return failureGroups(results).map((group) => groupLines(group, view));
}

/** A line for each of the worst causes, where the failures are too many to take in at a glance. */
export function worstFirst(results: Result[], width: number): Line[] {
  const groups = failureGroups(results).filter(({ results: [first] }) => first.level === "must");
  if (groups.flatMap((group) => group.results).length < 3) return [];
  const named = new Set(results.map(({ harness }) => harness.name)).size > 1;
  const rows = groups
    .slice(0, MAX_CAUSES)
    .map(({ harm, summary, results: { 0: first, length } }) => [
      segment(`${padStart(String(length), 4)}  `),
      segment(named ? `${truncate(first.harness.name, 24)}  ` : "", "dim"),
      segment(harm && `${harm}: `, "bad"),
      segment(truncate(first.cause?.summary ? summary : (first.case.split("#")[0] ?? ""), width)),
    ]);
  const hidden = groups.slice(MAX_CAUSES).flatMap((group) => group.results).length;
  return [
    [segment("Failures, worst first", "strong")],
    ...rows.map((row) => clip(row, width)),
    ...(hidden > 0 ? [[segment(`${padStart(String(hidden), 4)}  more, above`, "dim")]] : []),
  ];
}

/** The lines themselves are never cut or wrapped, as they are meant to be pasted. */
export function unlockBlocks(results: Result[], width: number): Line[][] {
  return ordered(results).harnesses.map(({ name }) => {
    const yaml = unlockYaml(unlocksOf(results.filter(({ harness }) => harness.name === name)));
    if (yaml.length === 0) return [];
    const text = `To run more cases, add what ${truncate(name, 32)} has to its adapter`;
    return [
      ...hanging([], { text, tone: "strong" }, width, 3),
      ...yaml.map((line) => [segment(`  ${line}`, "accent")]),
      ...hanging([], { text: UNLOCK_ADVICE, tone: "dim" }, width, 4),
    ];
  });
}
