import type { Result } from "standin/judge";
import { resultOf } from "standin/judge";
import { htmlPage, markdownPage, type Page, terminalPage, type View, visible } from "standin/report";
import { readTrace } from "standin/trace";
import { detailSections, flipText, replayText, type SwapReport, swapPage, whyText, worseOf } from "./swap-page.ts";
import type { Trial } from "./trial.ts";

const MOST_IN_TERMINAL = 20;

function wholePage(report: SwapReport, view: View): Omit<Page, "results"> {
  const page = swapPage(report);
  return { ...page, sections: [...page.sections, ...detailSections(report, view)] };
}

/** Never cut or wrapped, as the commands are meant to be pasted. */
function detailText({ flips, errors }: SwapReport, view: View): string {
  const entries = [
    ...flips.map((flip) => [
      flipText(flip),
      `  ${whyText(worseOf(flip), view)}`,
      `  before  ${replayText(flip.before, view)}`,
      `  after   ${replayText(flip.after, view)}`,
    ]),
    ...errors.flatMap(({ id, harness, executor, outcome }) =>
      outcome
        ? [
            [
              `error ${id}: ${harness} under ${executor}`,
              `  ${whyText(outcome, view)}`,
              `  ${replayText(outcome, view)}`,
            ],
          ]
        : [],
    ),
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
