import { expect, test } from "bun:test";
import { parseCase } from "standin/case";
import { eventsOf, readTrace } from "standin/trace";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { SANDBOX } from "../../../../scripts/testing/waiver.ts";
import { runJobs } from "../schedule/run-jobs.ts";
import { findAdapter } from "../station/shipped.ts";
import { openStation } from "../station/station.ts";
import { limited, ON, patientFiles, skippedIn } from "../testing/patient.ts";

const folderOf = scratchFolders();
const scenario = (name, body) => test.concurrent(name, body, 400_000);
const benchOf = (command, adapter = {}) => folderOf(patientFiles(command, adapter));

/** Runs the cases a thousand times faster. `notices` says why some ran in real time. */
async function scaled(folder, sources, sandbox = SANDBOX) {
  const notices = [];
  const station = await openStation({ selector: [], adapter: findAdapter(`${folder}/agent/agent.yaml`) }, { sandbox });
  Object.assign(station, { timeScale: 1000, onRealTime: (why) => notices.push(why) });
  const cases = sources.flatMap((source, index) => parseCase({ id: `${index}`, file: "c.yaml", root: ".", source }));
  const jobs = cases.map((testCase) => ({ testCase, station }));
  const results = await runJobs(jobs, { out: folderOf() }).finally(station.close);
  const skipped = results.map(({ trace }) => skippedIn(trace));
  return { results, notices, skipped, verdicts: results.map(({ verdict }) => verdict) };
}

for (const [runtime, command] of Object.entries(ON)) {
  scenario(`on ${runtime}, five minutes of back-off are skipped, however the harness waits`, async () => {
    const ways = ["timer", "promise", "bun", "signal", "countdown", "interval", "refreshed"];
    const { verdicts, skipped, notices } = await scaled(
      benchOf(command),
      ways.map((way) => limited(way)),
    );
    expect([verdicts, notices]).toEqual([ways.map(() => "pass"), []]);
    for (const ms of skipped) expect(ms).toBeWithin(200_000, 300_001);
  });

  scenario(`on ${runtime}, a harness that ignores Retry-After fails, and none of its timeouts is hurried`, async () => {
    const cases = ["busy", "command", "hasty"].map((way) => limited(way));
    const { verdicts, results, skipped } = await scaled(benchOf(command), cases);
    expect(verdicts).toEqual(["fail", "fail", "fail"]);
    for (const { failures } of results) {
      expect(failures.map(({ message }) => /expected at least 300/.test(message))).toEqual([true, true]);
    }
    expect(skipped.slice(0, 2)).toEqual([0, 0]);
    expect(skipped[2]).toBeLessThanOrEqual(250);
  });
}

scenario("a launcher's child is reached, and commands see only the adapter's own options", async () => {
  const own = "--max-old-space-size=512";
  const env = { NODE_OPTIONS: own, OPENAI_BASE_URL: "{{url}}/v1", OPENAI_API_KEY: "{{key}}" };
  const cases = [limited("timer", { printed: `options NODE_OPTIONS=${own}\n.\n` })];
  const { verdicts, skipped } = await scaled(benchOf([...ON.node, "--launch"], { env }), cases, "none");
  expect(verdicts).toEqual(["pass"]);
  expect(skipped[0]).toBeGreaterThan(200_000);
});

scenario("a compiled executable is reached, even one that reads no BUN_OPTIONS", async () => {
  const folder = benchOf(["{{root}}/patient"]);
  await Bun.$`${process.execPath} build --compile --compile-exec-argv=-- patient.mjs`.cwd(`${folder}/agent`).quiet();
  const { verdicts, skipped } = await scaled(folder, [limited("bun")]);
  expect(verdicts).toEqual(["pass"]);
  expect(skipped[0]).toBeGreaterThan(200_000);
});

scenario("a later run's dates go on from those of the run before", async () => {
  const { title, invariants, timeout, ...first } = JSON.parse(limited("timer"));
  const runs = [first, { prompt: "date", turns: [{ say: "Hi." }], expect: { exit: 0 } }];
  const source = JSON.stringify({ title, invariants, timeout, runs });
  const { verdicts, results, skipped } = await scaled(benchOf(ON.bun), [source]);
  const trace = readTrace(results[0].trace);
  const printed = eventsOf(trace, "output").find(({ stream }) => stream === "stderr");
  expect(verdicts).toEqual(["pass"]);
  expect(Number(printed.text) - skipped[0]).toBeWithin(Date.parse(trace.header.startedAt), Date.now());
});

const IN_PYTHON = `import json, os, time, urllib.error, urllib.request
print("options %s." % "".join(name for name in os.environ if name.endswith(("_OPTIONS", "_PRELOAD"))))
tools = [{"type": "function", "function": {"name": "idle", "parameters": {"type": "object", "properties": {}}}}]
body = json.dumps({"model": "standin", "messages": [{"role": "user", "content": "Hi."}], "tools": tools}).encode()
headers = {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"], "content-type": "application/json"}
for _ in range(2):
    try:
        urllib.request.urlopen(urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body, headers))
    except urllib.error.HTTPError:
        time.sleep(1)
`;
const LAUNCHER = `require("node:child_process").spawnSync("python3", [__dirname + "/agent.py"], { stdio: "inherit" });`;

for (const command of [
  ["python3", "{{root}}/agent.py"],
  ["node", "{{root}}/launch.cjs"],
]) {
  scenario(`a Python harness started by ${command[0]} gets its real-time verdicts, and the reason`, async () => {
    const folder = folderOf({ ...patientFiles(command), "agent/agent.py": IN_PYTHON, "agent/launch.cjs": LAUNCHER });
    const { verdicts, skipped, notices } = await scaled(folder, [limited("Hi.", { wait: "1s" }), limited("Hi.")]);
    expect({ verdicts, skipped }).toEqual({ verdicts: ["pass", "fail"], skipped: [0, 0] });
    expect(notices[0]).toStartWith("has no effect on patient");
  });
}
