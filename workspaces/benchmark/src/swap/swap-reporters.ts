import { type Result, resultOf } from "standin/judge";
import { htmlPage, markdownPage, type Page, terminalPage, type View, visible } from "standin/report";
import { readTrace } from "standin/trace";
import { detailRows, type SwapReport, swapPage } from "./swap-page.ts";
import type { Trial } from "./trial.ts";

const MOST_IN_TERMINAL = 20;

/** With tables of the flips and errors, for the formats that have room. */
function wholePage(report: SwapReport, view: View): Page {
  const page = swapPage(report);
  const { flips, errors } = detailRows(report, view);
  const add = (title: string, columns: string[], rows: string[][]): void => {
    if (rows.length > 0) page.sections.push({ title, blocks: [{ type: "table", columns, rows }] });
  };
  add("Flips", ["Flip", "Failure", "Before", "After"], flips);
  add("Errors", ["Where", "Error", "Trace"], errors);
  return page;
}

/** Never cut or wrapped, as the commands are meant to be pasted. */
function detailText(report: SwapReport, view: View): string {
  const { flips, errors } = detailRows(report, view);
  const entries = [
    ...flips.map(([flip = "", why, before, after]) => [flip, `  ${why}`, `  before  ${before}`, `  after   ${after}`]),
    ...errors.map(([where, why, replay]) => [`error ${where}`, `  ${why}`, `  ${replay}`]),
  ];
  const more = entries.length - MOST_IN_TERMINAL;
  return [...entries.slice(0, MOST_IN_TERMINAL), ...(more > 0 ? [[`and ${more} more, in the other formats`]] : [])]
    .map((lines) => `\n${lines.map((line) => visible(line)).join("\n")}\n`)
    .join("");
}

function resultFor({ harness, executor, outcome }: Trial, { executors }: SwapReport): Result[] {
  if (!outcome) return [];
  let result: Result;
  try {
    result = resultOf(readTrace(outcome.trace), outcome.trace);
  } catch {
    // A trace that was removed leaves an empty cell; the table of flips still has its failure.
    return [];
  }
  const chosen = executors.filter(({ name }, index) => index === 0 || name === executor);
  const selector = [...chosen.flatMap(({ selector }) => ["--executor", selector]), ...result.harness.selector];
  const verdict = outcome.verdict === "flaky" ? "flaky" : result.verdict;
  const column = { ...result.harness, name: `${harness} under ${executor}` };
  return [
    chosen.length > 1
      ? { ...result, verdict, rerunWith: "swap", harness: { ...column, selector } }
      : { ...result, verdict, harness: column },
  ];
}

/** The matrix holds the cases that flipped. */
function flippedResults(report: SwapReport): Result[] {
  const flipped = new Set(report.on === "cases" ? report.flips.map(({ id }) => id) : []);
  return report.trials.filter(({ id }) => flipped.has(id)).flatMap((trial) => resultFor(trial, report));
}

export const SWAP_REPORTERS = {
  table: (report, view) => terminalPage(swapPage(report), view) + detailText(report, view),
  json: (report) => `${JSON.stringify(report, null, 2)}\n`,
  markdown: (report, view) => markdownPage(wholePage(report, view)),
  html: (report, view) => htmlPage({ ...wholePage(report, view), results: flippedResults(report) }, view),
} satisfies Record<string, (report: SwapReport, view: View) => string>;
