import { type PassRate, passRates, type Result } from "standin/judge";
import { compareText, ordered } from "../order.ts";
import { type BarChart, type Block, PASS_RATE, type Page } from "../page/content.ts";
import { runNotices } from "../run-notices.ts";
import type { Summary, View } from "../view.ts";
import { duration, harnessLabel, plural, VERDICTS } from "../wording.ts";
import { valueText } from "./charts/scale.ts";
import { htmlPage } from "./page.ts";

export function htmlReport(results: Result[], view: View, summary: Summary): string {
  return htmlPage(runPage(results, summary), view);
}

/** The page of one run: its counts, its pass rates and its matrix. */
export function runPage(results: Result[], summary: Summary): Page {
  const { harnesses } = ordered(results);
  const figures = Object.entries(VERDICTS).flatMap(([verdict, { counted }]) => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return count > 0 ? [{ label: counted, value: String(count) }] : [];
  });
  const errors = results.filter(({ verdict }) => verdict === "error").length;
  const notices = [
    results.length === 0 && "No results.",
    ...runNotices(results, summary).map(({ text }) => text),
    errors > 0 &&
      `Incomplete: ${plural(errors, "result")} ended in an error of the bench, so the rates marked * may yet change.`,
  ];
  const blocks: Block[] = [{ type: "figures", figures }, ...rateBlocks(results, summary.notRun > 0)];
  return {
    title: "Standin run",
    facts: [
      [harnesses.length === 1 ? "Harness" : "Harnesses", harnesses.map(harnessLabel).join(", ") || "none"],
      ["Cases", String(new Set(results.map((result) => result.case)).size)],
      ["Time", duration(summary.durationMs)],
    ],
    notices: notices.filter((notice) => notice !== false),
    sections: results.length > 0 ? [{ title: "Summary", blocks }] : [],
    results,
  };
}

function rateBlocks(results: Result[], unfinished: boolean): Block[] {
  const rates = passRates(results, unfinished);
  const categories = [...new Set(results.map(({ category }) => category))].sort(compareText);
  const overall = rates.map((rate) => bar(rate.harness, rate.overall));
  const blocks: Block[] = [{ type: "bars", caption: "Pass rate", axis: PASS_RATE, bars: overall }];
  if (categories.length > 1)
    blocks.push({
      type: "heatmap",
      caption: "By category",
      axis: PASS_RATE,
      columns: categories.map((category) => category || "(none)"),
      rows: rates.map((rate) => {
        const own = new Map(Object.entries(rate.categories));
        return { label: rate.harness, cells: categories.map((category) => cell(own.get(category))) };
      }),
    });
  const notes = [
    results.some(({ level }) => level === "should") && 'Cases marked "should" are not scored.',
    rates.some((rate) => rate.overall.supported < rate.overall.scored) && "An unsupported case counts as not passed.",
  ].filter(Boolean);
  return notes.length > 0 ? [...blocks, { type: "text", text: notes.join(" ") }] : blocks;
}

function bar(label: string, rate: PassRate): BarChart["bars"][number] {
  const scored = cell(rate);
  if (!scored) return { label, text: "no scored case" };
  return { label, value: scored.value, text: `${valueText(scored.value, PASS_RATE, 0)} (${scored.note})` };
}

function cell(rate: PassRate | undefined): { value: number; note: string } | undefined {
  if (!rate?.scored) return undefined;
  return {
    value: (100 * rate.passed) / rate.scored,
    note: `${rate.passed}/${rate.scored}${rate.incomplete ? "*" : ""}`,
  };
}
