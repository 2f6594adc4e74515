import { mean, sampleVariance, sum } from "simple-statistics";
import type { Figure } from "../../study/report/study-report.ts";
import type { Change, Runs, Score } from "./evolution-report.ts";

const Z_95 = 1.96;

/** Equal rates that were reached by different sums must differ by exactly 0. */
function rounded(points: number): number {
  return Math.round(points * 1e9) / 1e9 || 0;
}

export function scoreOf({ passes, tokens }: Runs): Score | null {
  const runs = passes.map((run) => (100 * run.filter(Boolean).length) / run.length);
  if (runs.length === 0) return null;
  return { rate: rounded(mean(runs)), runs, tokens: tokens && Math.round(tokens / runs.length) };
}

/** Item by item, since the totals of a few runs can agree while their items come and go. */
function deviationOf(passes: boolean[][]): number {
  const variances = (passes[0] ?? []).map((_, item) => sampleVariance(passes.map((run) => Number(run[item]))));
  return (100 * Math.sqrt(sum(variances))) / variances.length;
}

/** The widest of the repeated versions: one that fails everything is steady, and says nothing of the others. */
export function noiseBand(versions: Runs[]): Figure<number> {
  const repeated = versions.filter(({ passes }) => passes.length > 1);
  if (repeated.length === 0) return { unavailable: "No version has two whole runs yet." };
  return { value: Z_95 * Math.max(...repeated.map(({ passes }) => deviationOf(passes))) };
}

function judged(points: number, noise: number | null): Change {
  return { points: rounded(points), noise, beyondNoise: noise !== null && Math.abs(rounded(points)) > noise };
}

export function changeOf(
  from: Score | null | undefined,
  to: Score | null | undefined,
  band: Figure<number>,
): Change | null {
  if (!from || !to) return null;
  const noise = "value" in band ? band.value * Math.sqrt(1 / from.runs.length + 1 / to.runs.length) : null;
  return judged(to.rate - from.rate, noise);
}

export function meanChange(changes: (Change | null)[]): Change | null {
  const known = changes.filter((change) => change !== null);
  if (known.length === 0 || known.length < changes.length) return null;
  const noises = known.flatMap(({ noise }) => noise ?? []);
  const noise = noises.length === known.length ? Math.hypot(...noises) / known.length : null;
  // The parts are rounded already, so thirds that cancel may leave a last digit.
  return judged(Number(mean(known.map(({ points }) => points)).toFixed(7)), noise);
}
