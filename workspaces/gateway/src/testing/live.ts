import { afterAll } from "bun:test";
import { join } from "node:path";
import { findAdapter, openStation } from "standin/engine";
import { judge, outputText } from "standin/judge";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { KEY, MODEL } from "../../../model/src/testing/gateway.ts";
import { PUPPET } from "../../../runner/src/testing/bench.ts";
import { attemptLive } from "../attempt-live.ts";

const keyVariable = "STANDIN_GATEWAY_TEST_KEY";

/** Call where tests are declared. Sessions run on the puppet, whose prompt is a Bash script, unless told otherwise. */
export function liveBench() {
  const folderOf = scratchFolders();
  const stations = [];
  afterAll(() => {
    delete process.env[keyVariable];
    return Promise.all(stations.map((station) => station.close()));
  });
  return {
    folderOf,
    scripted: (...turns) => ({ script: join(folderOf({ "turns.yaml": JSON.stringify({ turns }) }), "turns.yaml") }),
    at({ url }) {
      process.env[keyVariable] = KEY;
      return { url, model: MODEL, keyVariable };
    },
    async live(order, { harness = PUPPET, sandbox = "bwrap", ...options } = {}) {
      const station = await openStation({ selector: [], adapter: findAdapter(harness) }, { sandbox });
      stations.push(station);
      const trace = await attemptLive({ id: "live", title: "T", prompt: "ask", ...order }, station, options);
      const { verdict, failures } = judge(trace);
      const outcome = [verdict, ...failures.map(({ message }) => message)].join(": ");
      return { trace, outcome, stdout: outputText(trace, "stdout") };
    },
  };
}
