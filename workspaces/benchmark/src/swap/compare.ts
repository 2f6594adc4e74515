import { placesOf } from "../study/report/statistics.ts";
import type { Outcome, Trial } from "./trial.ts";

interface Figures {
  /** Percent of the scored cases, or of the episodes. What has no verdict counts as not passed. */
  score: number | null;
  /** Among the harnesses under this executor. Null for a single harness, and while a verdict is missing. */
  rank: number | null;
  tokens: number;
  /** Percent of the calls. */
  duplicateRate: number | null;
}

/** One harness under one executor. */
export interface Standing extends Figures {
  harness: string;
  executor: string;
  /** How many cases or tasks have not run, or ended in `error`. */
  unjudged: number;
  estimated: boolean;
  calls: number;
  duplicateCalls: number;
  /** This executor minus the first, over what has a verdict under both. Null for the first, or if nothing has. */
  change: (Figures & { tokensPercent: number | null }) | null;
}

export interface Flip extends Omit<Trial, "outcome"> {
  direction: "lost" | "gained";
  before: Outcome;
  after: Outcome;
}

export interface Comparison {
  standings: Standing[];
  flips: Flip[];
  errors: Trial[];
}

type Judged = Trial & { outcome: Outcome & { passed: number } };

function isJudged(trial: Trial | undefined): trial is Judged {
  return typeof trial?.outcome?.passed === "number";
}

function total(trials: Trial[], key: "passed" | "tokens" | "calls" | "duplicateCalls"): number {
  return trials.filter(isJudged).reduce((sum, { outcome }) => sum + outcome[key], 0);
}

/** Rounded, so that equal shares are equal in whatever order they were summed. */
function percent(part: number, whole: number): number | null {
  return whole > 0 ? Number(((100 * part) / whole).toFixed(9)) : null;
}

function minus(after: number | null, before: number | null): number | null {
  return after === null || before === null ? null : after - before;
}

function figuresOf(trials: Trial[]): Omit<Figures, "rank"> {
  const scored = trials.filter(({ scored }) => scored);
  return {
    score: scored.some(isJudged) ? percent(total(scored, "passed"), scored.length) : null,
    tokens: total(trials, "tokens"),
    duplicateRate: percent(total(trials, "duplicateCalls"), total(trials, "calls")),
  };
}

function rankOf(own: Trial[], rivals: Trial[]): number | null {
  const fields = [...Map.groupBy(rivals, ({ harness }) => harness).values()];
  const { score } = figuresOf(own);
  if (score === null || fields.length < 2 || rivals.some((trial) => trial.scored && !isJudged(trial))) return null;
  const scores = fields.flatMap((trials) => figuresOf(trials).score ?? []);
  return placesOf(score, scores).first;
}

function changeOf(pairs: [Judged, Judged][], rank: number | null): Standing["change"] {
  if (pairs.length === 0) return null;
  const [before, after] = [figuresOf(pairs.map(([one]) => one)), figuresOf(pairs.map(([, other]) => other))];
  return {
    score: minus(after.score, before.score),
    rank,
    tokens: after.tokens - before.tokens,
    tokensPercent: percent(after.tokens - before.tokens, before.tokens),
    duplicateRate: minus(after.duplicateRate, before.duplicateRate),
  };
}

function flipOf([{ outcome: before }, { outcome: after, ...trial }]: [Judged, Judged]): Flip[] {
  if (before.passed === after.passed) return [];
  return [{ ...trial, direction: after.passed < before.passed ? "lost" : "gained", before, after }];
}

/** Each executor against the first one in `trials`. An `error` is never a change. */
export function compareTrials(trials: Trial[]): Comparison {
  const byExecutor = Map.groupBy(trials, ({ executor }) => executor);
  const [firstField = []] = byExecutor.values();
  const comparison: Comparison = {
    standings: [],
    flips: [],
    errors: trials.filter((it) => it.outcome?.passed === null),
  };
  for (const [harness, first] of Map.groupBy(firstField, ({ harness }) => harness)) {
    const firstById = new Map(first.map((trial) => [trial.id, trial]));
    for (const [executor, field] of byExecutor) {
      const own = field.filter((trial) => trial.harness === harness);
      const pairs = own.flatMap((after): [Judged, Judged][] => {
        const before = firstById.get(after.id);
        return before !== after && isJudged(before) && isJudged(after) ? [[before, after]] : [];
      });
      const rank = rankOf(own, field);
      comparison.flips.push(...pairs.flatMap(flipOf));
      comparison.standings.push({
        harness,
        executor,
        ...figuresOf(own),
        rank,
        unjudged: own.filter((trial) => !isJudged(trial)).length,
        estimated: own.some(({ outcome }) => outcome?.estimated),
        calls: total(own, "calls"),
        duplicateCalls: total(own, "duplicateCalls"),
        change: changeOf(pairs, minus(rank, rankOf(first, firstField))),
      });
    }
  }
  return comparison;
}
