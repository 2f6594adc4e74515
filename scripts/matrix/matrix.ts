import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Mutant } from "standin/authoring";
import type { Case } from "standin/case";
import { readStored, writeStored } from "standin/engine";
import { VERDICT_NAMES } from "standin/judge";
import { z } from "zod";

export const MATRIX_FILE = join(import.meta.dir, "../../snapshots/mutant-matrix.json");

/** A pair is `unprobed`, then `reached`, and has a verdict once it was played. One that has none of these is ruled out. */
const STATES = ["unprobed", "reached", ...VERDICT_NAMES] as const;
export type State = (typeof STATES)[number];

export interface Row {
  digest: string;
  /** What the case took on the reference. */
  ms: number;
  /** By the mutant's number. */
  cells: Map<number, State>;
}

export interface Matrix {
  /** A mutant keeps its number, so that a new one changes only the rows that reach it. */
  mutants: Map<string, { number: number; digest: string }>;
  cases: Map<string, Row>;
}

const storedMatrix = z.object({
  format: z.literal(1),
  mutants: z.record(z.string(), z.object({ number: z.int(), digest: z.string() })),
  cases: z.record(
    z.string(),
    z.object({ digest: z.string(), ms: z.int(), mutants: z.partialRecord(z.enum(STATES), z.string()) }),
  ),
});

function digestOf(value: unknown): string {
  return Bun.SHA256.hash(JSON.stringify(value), "hex").slice(0, 8);
}

/** Labels change nothing that is played. */
export function caseDigest({ sessions }: Case): string {
  return digestOf(sessions.map(({ spec: { title, spec, tags, level, source, ...played } }) => played));
}

/** Nor do the lines around a change. */
function mutantDigest({ diff }: Mutant): string {
  return digestOf(diff.match(/^[-+].*/gm));
}

export function readMatrix(file = MATRIX_FILE): Matrix {
  if (!existsSync(file)) return { mutants: new Map(), cases: new Map() };
  const { mutants, cases } = readStored(file, storedMatrix, "matrix");
  const rows = Object.entries(cases).map(([id, { digest, ms, mutants }]): [string, Row] => {
    const cells = STATES.flatMap(
      (state) => mutants[state]?.split(" ").map((one) => [Number(one), state] as const) ?? [],
    );
    return [id, { digest, ms, cells: new Map(cells) }];
  });
  return { mutants: new Map(Object.entries(mutants)), cases: new Map(rows) };
}

export function numbersIn({ cells }: Row, state: State): number[] {
  return [...cells].flatMap(([number, own]) => (own === state ? number : [])).sort((a, b) => a - b);
}

export function writeMatrix({ mutants, cases }: Matrix, file = MATRIX_FILE): void {
  const byKey = <Value>(entries: Iterable<[string, Value]>) => [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
  const rows = byKey(cases).map(([id, row]) => {
    const lists = STATES.map((state) => [state, numbersIn(row, state).join(" ") || undefined]);
    return [id, { digest: row.digest, ms: row.ms, mutants: Object.fromEntries(lists) }];
  });
  writeStored(file, { format: 1, mutants: Object.fromEntries(byKey(mutants)), cases: Object.fromEntries(rows) });
}

/** Forgets the cases and mutants that have gone or changed, and numbers the new mutants. */
export function refresh(matrix: Matrix, cases: Case[], mutants: Mutant[]): void {
  const caseDigests = new Map(cases.map((one) => [one.id, caseDigest(one)]));
  for (const [id, { digest }] of matrix.cases) if (caseDigests.get(id) !== digest) matrix.cases.delete(id);

  const mutantDigests = new Map(mutants.map((one) => [one.name, mutantDigest(one)]));
  let last = Math.max(0, ...matrix.mutants.values().map(({ number }) => number));
  for (const [name, { number, digest }] of matrix.mutants) {
    if (mutantDigests.get(name) === digest) continue;
    matrix.mutants.delete(name);
    for (const { cells } of matrix.cases.values()) cells.delete(number);
  }
  for (const [name, digest] of mutantDigests) {
    if (matrix.mutants.has(name)) continue;
    matrix.mutants.set(name, { number: ++last, digest });
    for (const { cells } of matrix.cases.values()) cells.set(last, "unprobed");
  }
}

export function numberOf({ mutants }: Matrix, { name }: Mutant): number {
  const known = mutants.get(name);
  if (!known) throw new Error(`the matrix lacks the mutant ${name}`);
  return known.number;
}

export function isProbed(row: Row | undefined): row is Row {
  return row !== undefined && numbersIn(row, "unprobed").length === 0;
}

export function isComplete(row: Row | undefined): row is Row {
  return isProbed(row) && numbersIn(row, "reached").length === 0;
}
