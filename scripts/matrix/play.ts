import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { changesOf, isPortable, type Mutant, withMutant } from "standin/authoring";
import { type Case, fittedTo, flattenExpectation, stretchesOf } from "standin/case";
import {
  closeStations,
  findAdapter,
  inPool,
  type Limits,
  openStation,
  runCase,
  type Station,
  withScratch,
} from "standin/engine";
import type { Verdict } from "standin/judge";
import { caseDigest, type Matrix, numberOf } from "./matrix.ts";
import { probesFor, withProbes } from "./probes.ts";

const reference = findAdapter("reference");
/** A mutant's cases share a station in batches. Small ones spread a mutant that hangs over the whole run. */
const BATCH = 24;
/** A play works for about a quarter of its time, and waits for the rest. */
const PLAYS_PER_CORE = 5;

/** A portable case as any harness gets it. A control can only turn a pass into `control-failed`, unless it is compared with. */
function asPlayed(testCase: Case): Case {
  const { sessions } = isPortable(testCase) ? fittedTo(testCase, { settings: reference.settings }) : testCase;
  const compares = stretchesOf(sessions[0].spec)
    .flatMap(({ expect }) => flattenExpectation(expect))
    .some(({ sameAs, memory }) => sameAs ?? memory?.growth);
  return { ...testCase, sessions: compares ? sessions : [sessions[0]] };
}

/** A copy of the reference in `folder`, with the probes of all mutants. It plays one case at a time, as it has one log. */
async function openProbed(
  folder: string,
  matrix: Matrix,
  mutants: Mutant[],
): Promise<{ station: Station; log: string }> {
  const [root, log] = [join(folder, "src"), join(folder, "log")];
  cpSync(reference.root, root, { recursive: true });
  writeFileSync(log, "");
  const changes = mutants.flatMap((one) =>
    changesOf(root, one).map((change) => ({ ...change, mutant: numberOf(matrix, one) })),
  );
  for (const [path, own] of Map.groupBy(changes, ({ path }) => path))
    writeFileSync(join(root, path), withProbes(own[0]?.before ?? "", own.flatMap(probesFor), log));
  const station = await openStation(
    { adapter: { ...reference, root }, selector: [] },
    { sandbox: "bwrap", equip: (harness) => ({ ...harness, mounts: { ...harness.mounts, writable: [log] } }) },
  );
  return { station, log };
}

/** Gives each case its row, with the mutants that it reaches. A case that the reference does not pass gets none. */
export async function probeCases(matrix: Matrix, cases: Case[], mutants: Mutant[], limits: Limits): Promise<void> {
  const { abort } = limits;
  const numbers = mutants.map((one) => numberOf(matrix, one));
  await withScratch(async (scratch) => {
    const plain = await openStation({ adapter: reference, selector: [] }, { sandbox: "bwrap" });
    const [stations, idle] = [[plain], [] as Awaited<ReturnType<typeof openProbed>>[]];

    const probe = async (testCase: Case, index: number): Promise<void> => {
      const probed = idle.pop() ?? (await openProbed(join(scratch, `${index}`), matrix, mutants));
      if (!stations.includes(probed.station)) stations.push(probed.station);
      writeFileSync(probed.log, "");
      let result = await runCase(asPlayed(testCase), probed.station, { abort });
      let reached = readFileSync(probed.log, "utf8").split("\n").map(Number);
      idle.push(probed);
      // Where the probes disturb a case, they rule nothing out.
      if (result.verdict !== "pass") [result, reached] = [await runCase(asPlayed(testCase), plain, { abort }), numbers];
      if (result.verdict !== "pass") return;

      const row = matrix.cases.get(testCase.id) ?? {
        digest: caseDigest(testCase),
        ms: Math.round(result.durationMs / 100) * 100,
        cells: new Map(numbers.map((number) => [number, "unprobed"])),
      };
      matrix.cases.set(testCase.id, row);
      for (const [number, state] of row.cells)
        if (state === "unprobed" && reached.includes(number)) row.cells.set(number, "reached");
        else if (state === "unprobed") row.cells.delete(number);
    };
    await inPool(cases, probe, limits).finally(() => closeStations(stations));
  });
}

/** What is no pass may be a busy machine's doing, so it must come twice. A time limit makes up for that by itself. */
async function verdictOf(testCase: Case, station: Station, abort?: AbortSignal): Promise<Verdict> {
  const { verdict, failures } = await runCase(asPlayed(testCase), station, { abort });
  if (verdict === "pass" || (verdict === "fail" && failures.some(({ check }) => check === "terminates")))
    return verdict;
  return (await runCase(asPlayed(testCase), station, { abort })).verdict === verdict ? verdict : "flaky";
}

export interface Pair {
  mutant: Mutant;
  testCase: Case;
}

/** In an order that looks random, and is the same each time. */
export function shuffled<Item>(items: Item[], nameOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => ({ item, key: Bun.hash.xxHash32(nameOf(item)) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** In mixed order, so that waiting overlaps with work, and the first minutes foretell the rest. */
export async function playPairs(
  pairs: Pair[],
  limits: Limits,
  onVerdict: (pair: Pair, verdict: Verdict) => void,
): Promise<void> {
  const nameOf = ({ mutant, testCase }: Pair): string => `${mutant.name} ${testCase.id}`;
  const batches = [...Map.groupBy(shuffled(pairs, nameOf), ({ mutant }) => mutant)].flatMap(([mutant, own]) =>
    [...Map.groupBy(own, (_, index) => Math.floor(index / BATCH))].map(([index, batch]) => ({ mutant, index, batch })),
  );
  await inPool(
    shuffled(batches, ({ mutant, index }) => `${mutant.name} ${index}`),
    ({ mutant, batch }) =>
      withMutant(mutant, "bwrap", async (station) => {
        // Or each of its cases would be stored as an `error`.
        station.harness();
        for (const pair of batch) {
          const verdict = await verdictOf(pair.testCase, station, limits.abort);
          if (limits.abort?.aborted) return;
          onVerdict(pair, verdict);
        }
      }),
    { ...limits, workers: limits.workers ?? PLAYS_PER_CORE * availableParallelism() },
  );
}
