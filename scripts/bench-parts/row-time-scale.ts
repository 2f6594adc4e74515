import { join } from "node:path";
import { loadCases } from "standin/case";
import { runJobs } from "standin/engine";
import { PACKAGE_ROOT } from "standin/runner";
import { readTrace } from "standin/trace";
import { demand, medians, type Row, timed } from "./figure.ts";
import { HARNESSES } from "./harnesses.ts";
import { onStation } from "./through-standin.ts";

const SCALE = 100;
const { harness, cases: ids } = HARNESSES.backOff;

export const timeScaleRow: Row = {
  name: "time-scale",
  rounds: 3,
  measure: (folder, rounds) =>
    onStation(harness, async (station) => {
      const cases = loadCases(ids.map((id) => join(PACKAGE_ROOT, "cases", `${id}.yaml`)));
      const jobs = cases.map((testCase) => ({ testCase, station }));
      const verdicts = new Set<string>();

      const at = (timeScale: number) => async () => {
        station.timeScale = timeScale;
        const { ms, value: results } = await timed(() => runJobs(jobs, { out: folder, workers: jobs.length }));
        for (const { verdict, trace, case: id } of results) {
          demand(verdict === "pass" || verdict === "fail", `${id} was not judged: ${verdict}`);
          const skipped = readTrace(trace).events.some(({ type }) => type === "skip");
          demand(skipped === timeScale > 1, `${id} skipped ${skipped ? "" : "no "}time at a scale of ${timeScale}`);
        }
        verdicts.add(results.map(({ verdict }) => verdict).join());
        demand(verdicts.size === 1, `the verdicts differ: ${[...verdicts].join(" and ")}`);
        return ms;
      };
      // This starts the slots and tries the preload, which a run does once.
      await at(SCALE)();
      const values = await medians(rounds, at(1), at(SCALE));
      const name = `Long back-off on ${harness}, in real time`;
      return [{ name, against: `\`--time-scale ${SCALE}\``, unit: "ms", values, target: { atLeast: 5 } }];
    }),
};
