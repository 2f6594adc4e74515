import { afterAll, describe, test } from "bun:test";
import { join } from "node:path";
import { parseCase } from "standin/case";
import { attemptCase, findAdapter, openStation } from "standin/engine";
import { judge } from "standin/judge";
import { eventsOf } from "standin/trace";
import { requires } from "../../../../scripts/testing/requires.ts";

export const PUPPET = join(import.meta.dir, "puppet.yaml");

/** Runs a case, given as data, in a station. A run's turns may be left out. */
export async function attempt(station, spec, options = {}) {
  const withTurns = (run) => ({ turns: [], ...run });
  const source = JSON.stringify({
    title: "T",
    ...(spec.runs ? { ...spec, runs: spec.runs.map(withTurns) } : withTurns(spec)),
  });
  const [testCase] = parseCase({ id: "c", file: "c.yaml", root: ".", source });
  const trace = await attemptCase(testCase, station, options);
  const { verdict, failures } = judge(trace);
  const output = (wanted) => eventsOf(trace, "output").flatMap(({ stream, text }) => (stream === wanted ? text : []));
  return {
    trace,
    /** "pass", or the verdict with its reasons. */
    outcome: [verdict, ...failures.map(({ message }) => message)].join(": "),
    stdout: output("stdout").join(""),
    stderr: output("stderr").join(""),
    exits: eventsOf(trace, "exit").map(({ code }) => code),
  };
}

/** Call where tests are declared. Gives a function that runs cases, on the puppet unless told otherwise. */
export function benchIn(sandbox) {
  const stations = new Map();
  afterAll(() => Promise.all([...stations.values()].map(async (station) => (await station).close())));
  return async (spec, harness = PUPPET, options = {}) => {
    if (!stations.has(harness)) {
      stations.set(harness, openStation({ selector: [], adapter: findAdapter(harness) }, { sandbox }));
    }
    return attempt(await stations.get(harness), spec, options);
  };
}

export function inBothSandboxes(declare) {
  describe("in bubblewrap", () => declare({ sandbox: "bwrap", test: requires("bwrap"), run: benchIn("bwrap") }));
  describe("unwrapped", () => declare({ sandbox: "none", test, run: benchIn("none") }));
}
