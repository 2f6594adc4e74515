import { join } from "node:path";
import { eventsOf, readTrace } from "standin/trace";
import { demand, interleaved, medians, type Row, type Side } from "./figure.ts";
import { onStation, passOne } from "./through-standin.ts";
import { longSession, writeCase } from "./workloads.ts";

const TURNS = 50;
const FILES_IN_A_FOLDER = 50;

function filesOf(count: number): Record<string, string> {
  const paths = Array.from({ length: count }, (_, n) => `src/${Math.floor(n / FILES_IN_A_FOLDER)}/${n}.txt`);
  return Object.fromEntries(paths.map((path) => [path, `This is ${path}.\n`]));
}

export const workspaceRow: Row = {
  name: "workspace",
  rounds: 7,
  measure: (folder, rounds) =>
    onStation("reference", async (station) => {
      const sides = [5000, 5].map((count): Side => {
        const testCase = writeCase(join(folder, `${count}.yaml`), longSession(TURNS, { files: filesOf(count) }));
        return async () => {
          const trace = readTrace((await passOne(testCase, station, folder)).trace);
          const seen = eventsOf(trace, "files").filter(({ cause }) => cause === "harness").length;
          demand(seen === TURNS - 1, `${seen} of ${TURNS - 1} writes were recorded at their own step`);
          const times = eventsOf(trace, "request").map(({ at }) => at);
          return (Math.max(...times) - Math.min(...times)) / (TURNS - 1);
        };
      }) as [Side, Side];
      await interleaved(1, sides);
      const values = await medians(rounds, ...sides);
      const name = "One step in a workspace of 5,000 files";
      return [{ name, against: "5 files", unit: "ms", values, target: { atMost: 2 } }];
    }),
};
