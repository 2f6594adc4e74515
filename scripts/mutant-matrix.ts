import { parseArgs } from "node:util";
import { isPortableAndScored, loadMutants } from "standin/authoring";
import type { Case } from "standin/case";
import { SHIPPED_CASES, selectCases } from "standin/engine";
import {
  isComplete,
  isProbed,
  MATRIX_FILE,
  numberOf,
  numbersIn,
  readMatrix,
  refresh,
  writeMatrix,
} from "./matrix/matrix.ts";
import { type Pair, playPairs, probeCases, shuffled } from "./matrix/play.ts";

// Plays what snapshots/mutant-matrix.json lacks, portable cases first, and lists the cases that no mutant fails.
// Usage: bun scripts/mutant-matrix.ts [CASES...] [--portable] [--mutants PATTERN] [--jobs N] [--out FILE.json] [--check N]
// With --check it plays N pairs that were ruled out, which must pass, and stores nothing.

const SAVE_EVERY_MS = 15_000;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { portable: { type: "boolean" }, mutants: text, jobs: text, out: text, check: text },
});
const [workers, sampleSize] = (["jobs", "check"] as const).map((flag) => {
  if (values[flag] === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(values[flag])) throw new Error(`--${flag} takes a whole number above 0`);
  return Number(values[flag]);
});

const [shipped, allMutants] = [selectCases([SHIPPED_CASES]), loadMutants()];
const named = new Set((positionals.length > 0 ? selectCases(positionals) : shipped).map(({ id }) => id));
const cases = shipped.filter((one) => named.has(one.id) && (!values.portable || isPortableAndScored(one)));
const mutants = allMutants.filter(({ name }) => new RegExp(values.mutants ?? "").test(name));
if (cases.length === 0 || mutants.length === 0) throw new Error("no shipped case or no mutant was selected");

const file = values.out ?? MATRIX_FILE;
const matrix = readMatrix(file);
refresh(matrix, shipped, allMutants);
const interruption = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interruption.abort());
const limits = { workers, abort: interruption.signal };

/** The pairs in a state, or those that were ruled out. */
function pairsOf(some: Case[], state: "reached" | undefined): Pair[] {
  return some.flatMap((testCase) => {
    const cells = matrix.cases.get(testCase.id)?.cells;
    const own = mutants.filter((mutant) => cells && cells.get(numberOf(matrix, mutant)) === state);
    return own.map((mutant) => ({ mutant, testCase }));
  });
}

function list(heading: string, lines: string[]): void {
  console.log([`${lines.length} ${heading}`, ...lines].join("\n  "));
}

async function check(size: number): Promise<boolean> {
  const sample = shuffled(pairsOf(cases, undefined), ({ mutant, testCase }) => testCase.id + mutant.name).slice(
    0,
    size,
  );
  const wrong: string[] = [];
  let played = 0;
  await playPairs(sample, limits, ({ mutant, testCase }, verdict) => {
    played++;
    if (verdict !== "pass") wrong.push(`${testCase.id} on ${mutant.name}: ${verdict}`);
  });
  list(`of ${played} pairs that were ruled out do not pass`, wrong);
  return played > 0 && wrong.length === 0;
}

async function fill(): Promise<boolean> {
  const began = performance.now();
  const save = (): void => {
    writeMatrix(matrix, file);
    const probed = cases.filter(({ id }) => isProbed(matrix.cases.get(id))).length;
    const seconds = Math.round((performance.now() - began) / 1000);
    console.error(
      `${seconds}s: ${probed} of ${cases.length} cases probed, ${pairsOf(cases, "reached").length} pairs to play`,
    );
  };
  const timer = setInterval(save, SAVE_EVERY_MS);
  try {
    for (const part of [cases.filter(isPortableAndScored), cases.filter((one) => !isPortableAndScored(one))]) {
      await probeCases(
        matrix,
        part.filter(({ id }) => !isProbed(matrix.cases.get(id))),
        allMutants,
        limits,
      );
      await playPairs(pairsOf(part, "reached"), limits, ({ mutant, testCase }, verdict) =>
        matrix.cases.get(testCase.id)?.cells.set(numberOf(matrix, mutant), verdict),
      );
    }
  } finally {
    clearInterval(timer);
    save();
  }
  if (limits.abort.aborted) return false;

  const rows = cases.map(({ id }) => ({ id, row: matrix.cases.get(id) }));
  const complete = rows.flatMap(({ id, row }) => (isComplete(row) ? { id, row } : []));
  const unreached = pairsOf(cases, undefined).filter(({ mutant, testCase }) => mutant.fails === testCase.id);
  list(
    "cases have no row, as the reference does not pass them",
    rows.flatMap(({ id, row }) => (row ? [] : id)),
  );
  list(
    `of ${complete.length} cases are failed by none of ${allMutants.length} mutants`,
    complete.flatMap(({ id, row }) => (numbersIn(row, "fail").length > 0 ? [] : id)),
  );
  if (unreached.length > 0)
    list(
      "mutants are wrongly ruled out for their own case",
      unreached.map(({ mutant }) => mutant.name),
    );
  return unreached.length === 0;
}

process.exitCode = (await (sampleSize ? check(sampleSize) : fill())) ? 0 : 1;
