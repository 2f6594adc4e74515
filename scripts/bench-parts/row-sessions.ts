import { availableParallelism } from "node:os";
import { join } from "node:path";
import { onBare } from "./bare.ts";
import { demand, medians, type Row } from "./figure.ts";
import { HARNESSES } from "./harnesses.ts";
import { onStation, passAll, passOne } from "./through-standin.ts";
import { THREE_TURNS, writeCase, writeSuite } from "./workloads.ts";

const SESSIONS = 200;

export const referenceRow: Row = {
  name: "reference",
  rounds: 3,
  measure: (folder, rounds) =>
    onStation("reference", async (station) => {
      const width = availableParallelism();
      const first = writeSuite(join(folder, "cases"), SESSIONS);
      const { trace } = await passOne(first, station, folder);
      const values = await onBare(station.harness(), width, (bare) =>
        medians(
          rounds,
          async () => (await passAll("cases", SESSIONS, width, folder)).ms,
          () => bare(first, trace, SESSIONS),
        ),
      );
      const name = `\`standin run\` of ${SESSIONS} three-turn sessions on \`reference\``;
      return [{ name, against: `bare, also ${width} at once`, unit: "ms", values, target: { atMost: 2.5 } }];
    }),
};

function harnessRow(harness: string, cached: boolean): Row {
  return {
    name: harness,
    rounds: cached ? 9 : 21,
    measure: (folder, rounds) =>
      onStation(harness, async (station) => {
        const testCase = writeCase(join(folder, "case.yaml"), THREE_TURNS);
        // This also starts the slot, which a run does once.
        const { trace } = await passOne(testCase, station, folder);
        demand(Boolean(station.harness().cacheEnv) === cached, `it ran ${cached ? "without" : "with"} a cache`);
        const values = await onBare(station.harness(), 1, (bare) =>
          medians(
            rounds,
            async () => (await passOne(testCase, station, join(folder, "out"))).ms,
            () => bare(testCase, trace),
          ),
        );
        const name = `One such session on ${harness}${cached ? ", with its warm cache" : ""}`;
        return [{ name, against: "bare, in a fresh home", unit: "ms", values, target: { atMost: cached ? 0.8 : 1.1 } }];
      }),
  };
}

export const harnessRows = [
  ...HARNESSES.cold.map((harness) => harnessRow(harness, false)),
  ...HARNESSES.cached.map((harness) => harnessRow(harness, true)),
];
