import {
  mean,
  quantileSorted,
  sampleCorrelation,
  sampleStandardDeviation,
  sampleWithReplacement,
  sum,
  variance,
} from "simple-statistics";
import type { Figure, Interval } from "./study-report.ts";

export const RESAMPLES = 10_000;
/** With three points, two variables explain the third exactly, and the correlation is always 1 or -1. */
const FEWEST_POINTS = 4;
const FEWEST_TAKERS = 3;
const SLICES = 10_000;
const TOO_FEW = { unavailable: "An interval needs at least two builds." };
const ROUNDING = 1e-9;

function varies(values: readonly number[]): boolean {
  return new Set(values).size > 1;
}

/** Mulberry32. */
function randomSource(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The 95% percentile interval of the mean. It depends on the values and the seed alone, not on their order. */
export function bootstrapInterval(values: readonly number[], seed: number): Figure<Interval> {
  if (values.length < 2) return TOO_FEW;
  if (!varies(values)) return { unavailable: "All builds scored the same, so resampling them gives no interval." };
  const random = randomSource(seed);
  const sorted = values.toSorted((a, b) => a - b);
  const means = Array.from({ length: RESAMPLES }, () => mean(sampleWithReplacement(sorted, sorted.length, random)));
  means.sort((a, b) => a - b);
  return { value: { low: quantileSorted(means, 0.025), high: quantileSorted(means, 0.975) } };
}

/** Student's t that 95% lie within. With t = √freedom · tan(angle), the angle's density is cos^(freedom − 1). */
function studentQuantile(freedom: number): number {
  const step = Math.PI / 2 / SLICES;
  const slices = Array.from({ length: SLICES }, (_, at) => Math.cos((at + 0.5) * step) ** (freedom - 1));
  let [left, whole] = [0.95 * sum(slices), 0];
  for (const slice of slices) {
    whole += Math.min(1, left / slice);
    left -= slice;
    if (left <= 0) break;
  }
  return Math.sqrt(freedom) * Math.tan(whole * step);
}

/** The 95% interval of a mean rate. Unlike the bootstrap's, it holds for a few builds too. */
export function studentInterval(rates: readonly number[]): Figure<Interval> {
  if (rates.length < 2) return TOO_FEW;
  if (!varies(rates)) return { unavailable: "All builds scored the same, so their spread gives no interval." };
  const [middle, error] = [mean([...rates]), sampleStandardDeviation([...rates]) / Math.sqrt(rates.length)];
  const half = studentQuantile(rates.length - 1) * error;
  return { value: { low: Math.max(0, middle - half), high: Math.min(100, middle + half) } };
}

/** The places that a value shares with its equals, where the highest value is first. */
export function placesOf(value: number, among: readonly number[]): { first: number; last: number } {
  return {
    first: among.filter((other) => other > value).length + 1,
    last: among.filter((other) => other >= value).length,
  };
}

/** Kuder and Richardson's formula 20, over a row for each candidate and a column for each case. */
export function kr20(passes: readonly boolean[][]): Figure<number> {
  const cases = passes[0]?.length ?? 0;
  if (passes.length < FEWEST_TAKERS || cases < 2)
    return { unavailable: `KR-20 needs at least ${FEWEST_TAKERS} fully scored candidates and 2 cases.` };
  const totals = passes.map((row) => row.filter(Boolean).length);
  if (!varies(totals)) return { unavailable: "KR-20 is undefined, as every candidate passes equally many cases." };
  const byCase = Array.from({ length: cases }, (_, column) => variance(passes.map((row) => Number(row[column]))));
  return { value: (cases / (cases - 1)) * (1 - sum(byCase) / variance(totals)) };
}

export interface SizedScore {
  lines: number;
  modules: number;
  rate: number;
}

/** Pearson's correlation of modules and rate, with lines held fixed. `unavailable` is a clause, to follow "as". */
export function partialCorrelation(points: readonly SizedScore[]): Figure<number> {
  if (points.length < FEWEST_POINTS) {
    const found = points.length === 1 ? "is 1" : `are ${points.length}`;
    return { unavailable: `it needs ${FEWEST_POINTS} fully scored candidates of known size, and there ${found}` };
  }
  const column = (key: keyof SizedScore): number[] => points.map((point) => point[key]);
  const [lines, modules, rates] = [column("lines"), column("modules"), column("rate")];
  if (!varies(modules)) return { unavailable: "every candidate has the same number of modules" };
  if (!varies(rates)) return { unavailable: "every candidate has the same pass rate" };
  // Lines that never vary are held fixed already.
  const withLines = (values: number[]): number => (varies(lines) ? sampleCorrelation(values, lines) : 0);
  const unexplained = (values: number[]): number => 1 - withLines(values) ** 2;
  if (unexplained(modules) < ROUNDING) return { unavailable: "lines alone determine the number of modules" };
  if (unexplained(rates) < ROUNDING) return { unavailable: "lines alone determine the pass rate" };
  const shared = sampleCorrelation(modules, rates) - withLines(modules) * withLines(rates);
  return { value: Math.max(-1, Math.min(1, shared / Math.sqrt(unexplained(modules) * unexplained(rates)))) };
}
