import { plural } from "standin/judge";
import {
  type Block,
  PASS_RATE,
  type Page,
  type Section,
  shellQuote,
  shownPath,
  unconfinedNotes,
  type View,
} from "standin/report";
import type { TraceHeader } from "standin/trace";
import { table, text } from "../study/report/study-page.ts";
import { unprovedNotes } from "../study/report/wording.ts";
import type { Comparison, Flip, Standing } from "./compare.ts";
import type { Executor } from "./executor.ts";
import type { HabitUse } from "./habit-uses.ts";
import type { Outcome, Trial } from "./trial.ts";

/** What the `json` reporter writes. */
export interface SwapReport extends Comparison {
  format: 1;
  on: "cases" | "tasks";
  /** How many cases, or tasks times levels. */
  size: number;
  harnesses: TraceHeader["harness"][];
  /** The names of those that ran without a sandbox. */
  unconfined: string[];
  executors: Executor[];
  habits: HabitUse[];
  trials: Trial[];
}

function signed(value: number | null | undefined, digits: number, unit = ""): string {
  if (value === null || value === undefined) return "";
  const size = Math.abs(value).toFixed(digits);
  return `${Number(size) === 0 ? "" : value < 0 ? "-" : "+"}${size}${unit}`;
}

function scoreText({ score, unjudged }: Standing): string {
  return (score === null ? "no score" : score.toFixed(2)) + (unjudged > 0 ? "*" : "");
}

function standingsTable({ standings, harnesses }: SwapReport): Block {
  const ifRanked = (...cells: string[]): string[] => (harnesses.length > 1 ? cells : []);
  return {
    type: "table",
    columns: [
      "Harness",
      "Executor",
      "Score",
      "Change",
      ...ifRanked("Rank", "Change"),
      "Tokens",
      "Change",
      "Duplicate calls",
      "Change",
    ],
    rows: standings.map((standing) => {
      const { harness, executor, rank, tokens, estimated, duplicateRate, change } = standing;
      const moved = change?.rank
        ? `${change.rank > 0 ? "down" : "up"} ${Math.abs(change.rank)}`
        : signed(change?.rank, 0);
      return [
        ...[harness, executor, scoreText(standing), signed(change?.score, 2)],
        ...ifRanked(rank === null ? "" : `#${rank}`, moved),
        ...[`${estimated ? "~" : ""}${tokens.toLocaleString("en-US")}`, signed(change?.tokensPercent, 1, "%")],
        ...[duplicateRate === null ? "no calls" : `${duplicateRate.toFixed(1)}%`, signed(change?.duplicateRate, 1)],
      ];
    }),
  };
}

function scoresSection(report: SwapReport): Section {
  const bars = report.standings.map((standing) => ({
    label: `${standing.harness} under ${standing.executor}`,
    value: standing.score ?? undefined,
    text: scoreText(standing),
  }));
  const axis = { ...PASS_RATE, label: "Score" };
  return {
    title: `Against ${report.executors[0]?.name}`,
    blocks: [standingsTable(report), { type: "bars", caption: "The score under each executor", axis, bars }],
  };
}

function habitsSection({ habits, size }: SwapReport): Section {
  const nameOf = ({ habit, value }: HabitUse): string => (value === true ? habit : `${habit}: ${value}`);
  const rows = habits.map((use) => [use.executor, nameOf(use), `${use.applied.length} of ${size}`]);
  const note = "A habit is left out of a case whose meaning it could change. The JSON report gives each reason.";
  return { title: "Where the habits applied", blocks: [table(["Executor", "Habit", "Cases"], rows), text(note)] };
}

function whyText({ failure }: Outcome, view: View): string {
  const { message = "", file, line } = failure ?? {};
  return file ? `${shownPath(file, view)}${line ? `:${line}` : ""}: ${message}` : message;
}

function replayText({ trace, failure }: Outcome, view: View): string {
  return `${view.command} replay ${shellQuote(shownPath(trace, view))}${failure?.step ? ` --step ${failure.step}` : ""}`;
}

function flipText({ direction, id, scored, harness, executor, before, after }: Flip): string {
  return `${direction} ${id}${scored ? "" : " (should)"}: ${harness} under ${executor}, from ${before.verdict} to ${after.verdict}`;
}

/** The flips and errors with whole paths and commands. */
export function detailRows({ flips, errors }: SwapReport, view: View): Record<"flips" | "errors", string[][]> {
  return {
    flips: flips.map((flip) => [
      flipText(flip),
      whyText(flip.direction === "lost" ? flip.after : flip.before, view),
      replayText(flip.before, view),
      replayText(flip.after, view),
    ]),
    errors: errors.flatMap(({ id, harness, executor, outcome }) =>
      outcome ? [[`${id}: ${harness} under ${executor}`, whyText(outcome, view), replayText(outcome, view)]] : [],
    ),
  };
}

function noticesOf({ standings, habits, executors, unconfined, trials }: SwapReport): string[] {
  const idle = [...Map.groupBy(habits, ({ executor }) => executor)].filter(([, uses]) =>
    uses.every(({ applied }) => applied.length === 0),
  );
  const scripted = executors.filter((executor) => "upstream" in executor && "script" in executor.upstream);
  const incomplete =
    "* Some verdicts are missing or are errors. They count as not passed in a score, and are left out of each change.";
  return [
    ...(standings.some(({ unjudged }) => unjudged > 0) ? [incomplete] : []),
    ...unconfinedNotes(unconfined),
    ...unprovedNotes(trials.flatMap(({ harness, outcome }) => Array(outcome?.unproved ?? 0).fill(harness))),
    ...idle.map(([name]) => `No habit of ${name} applied to any of these cases, so its row says nothing about them.`),
    ...(scripted.length > 0 ? [`Scripts, not live models: ${scripted.map(({ name }) => name).join(", ")}.`] : []),
  ];
}

export function swapPage(report: SwapReport): Page {
  const { on, size, harnesses, flips, habits } = report;
  const lost = flips.filter(({ direction }) => direction === "lost").length;
  return {
    title: `Executor swap on ${plural(size, on === "cases" ? "case" : "task")}`,
    facts: [
      ...harnesses.map(({ name, version, digest }): [string, string] => [name, `${version} ${digest}`.trim()]),
      ["Flips", `${lost} lost, ${flips.length - lost} gained`],
    ],
    notices: noticesOf(report),
    sections: [scoresSection(report), ...(habits.length > 0 ? [habitsSection(report)] : [])],
  };
}
