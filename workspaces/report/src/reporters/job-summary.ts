import type { Result } from "standin/judge";
import { failureLines } from "../failure.ts";
import { runPage } from "../html/run-page.ts";
import { type Line, paint } from "../line.ts";
import { ordered } from "../order.ts";
import type { Block } from "../page/content.ts";
import { markdownPage } from "../page/markdown.ts";
import type { Summary, View } from "../view.ts";
import { plural } from "../wording.ts";
import { baselineChanges } from "./baseline-changes.ts";
import { outcomeOf } from "./ci-outcome.ts";

/** GitHub refuses a step's summary of over 1 MiB, and one step may hold several runs. */
const MAX_FAILURES = 30;
const MAX_CHANGE_LINES = 100;
const WIDTH = 110;

/** Markdown for the page of a GitHub job: the counts, the rates, and the first results that fail the run. */
export function jobSummary(results: Result[], view: View, summary: Summary): string {
  const red = ordered(results).results.filter(
    (result) => result.verdict !== "pass" && outcomeOf(result, summary.strict) !== "skipped",
  );
  const page = runPage(results, summary);
  const changes = baselineChanges(results, summary, WIDTH).slice(0, MAX_CHANGE_LINES);
  return [
    markdownPage({ ...page, sections: page.sections.map((one) => ({ ...one, blocks: one.blocks.map(withoutBars) })) }),
    ...(changes.length > 0 ? ["## Baseline\n", fenced(changes)] : []),
    ...(red.length > 0 ? ["## Failures\n"] : []),
    ...red.slice(0, MAX_FAILURES).map((result) => fenced(failureLines(result, { ...view, width: WIDTH }))),
    ...(red.length > MAX_FAILURES ? [`${plural(red.length - MAX_FAILURES, "more result")} in the log.\n`] : []),
  ].join("\n");
}

function withoutBars(block: Block): Block {
  if (block.type !== "bars") return block;
  const rows = block.bars.map(({ label, text = "" }) => [label, text]);
  return { type: "table", columns: ["Harness", block.caption], rows };
}

/** The fence is longer than any row of backticks inside it. */
function fenced(lines: Line[]): string {
  const text = paint(lines, { colour: false });
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text}${fence}\n`;
}
