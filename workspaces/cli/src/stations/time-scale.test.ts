import { expect, test } from "bun:test";
import { resolve } from "node:path";
import { eventsOf, readTrace } from "standin/trace";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { allAre, fixture, run, standin } from "../testing/cli.ts";
import { fleets, onRedis, outcomeOf } from "../testing/queue.ts";

const folderOf = scratchFolders();
const startFleet = fleets();
const SCALED = ["--time-scale", "1000", "--harness", "agent/agent.yaml"];
const LIMIT_MS = 400_000;
const ON = { node: ["node", "{{root}}/patient.mjs"], bun: ["{{bun}}", "{{root}}/patient.mjs"] };

const limited = (prompt, { wait = "300s", timeout = "10m", printed = "options .\n" } = {}) =>
  JSON.stringify({
    ...{ title: "Waits", prompt, timeout, invariants: ["wait-honoured"] },
    turns: [{ error: { kind: "rate-limit", retryAfter: wait } }, { say: "Hi.", request: { after: wait } }],
    expect: { exit: 0, stdout: printed },
  });

const benchOf = (command, cases, { files = {}, ...adapter } = {}) =>
  folderOf({
    "agent/patient.mjs": fixture("patient.mjs"),
    "agent/agent.yaml": JSON.stringify({ name: "patient", command: [...command, "{{prompt}}"], ...adapter }),
    ...files,
    ...Object.fromEntries(Object.entries(cases).map(([id, source]) => [`cases/${id}.yaml`, source])),
  });

const skipped = (cwd, { trace }) =>
  eventsOf(readTrace(resolve(cwd, trace)), "skip").reduce((sum, { duration }) => sum + duration, 0);

const scenario = (name, body) => test.concurrent(name, body, LIMIT_MS);

for (const [runtime, command] of Object.entries(ON)) {
  scenario(`on ${runtime}, five minutes of back-off are skipped, however the harness waits`, async () => {
    const ways = ["timer", "promise", "bun", "signal", "countdown", "interval", "refreshed"];
    const cwd = benchOf(command, Object.fromEntries(ways.map((way) => [way, limited(way)])));
    const { verdicts, results, stderr } = await run(cwd, SCALED);
    expect(verdicts).toEqual(allAre(ways, "pass"));
    expect(stderr).not.toContain("no effect");
    for (const result of results) expect(skipped(cwd, result)).toBeWithin(200_000, 300_001);
  });

  scenario(`on ${runtime}, a harness that ignores Retry-After fails, and none of its timeouts is hurried`, async () => {
    const cwd = benchOf(command, Object.fromEntries(["busy", "command", "hasty"].map((way) => [way, limited(way)])));
    const { results } = await run(cwd, SCALED);
    expect(results.map(({ verdict }) => verdict)).toEqual(["fail", "fail", "fail"]);
    for (const { failures } of results) {
      expect(failures.map(({ message }) => /expected at least 300/.test(message))).toEqual([true, true]);
    }
    expect(results.slice(0, 2).map((result) => skipped(cwd, result))).toEqual([0, 0]);
    expect(skipped(cwd, results[2])).toBeLessThanOrEqual(250);
  });
}

scenario("a wait that cannot be skipped gets one notice", async () => {
  const waits = limited("accompanied", { wait: "2s" });
  const { verdicts, stderr } = await run(benchOf(ON.bun, { a: waits, b: waits }), SCALED);
  expect(verdicts).toEqual({ a: "pass", b: "pass" });
  expect(stderr.match(/--time-scale skipped nothing of a wait of \d+s by patient/g)).toHaveLength(1);
});

scenario("skipped time counts towards the timeout, and replay tells of it", async () => {
  const cwd = benchOf(ON.bun, { a: limited("timer", { wait: "3000s", timeout: "5m" }) });
  const { results, message } = await run(cwd, SCALED);
  expect(message).toStartWith("the run timed out after 300");
  const { stdout } = await standin(cwd, ["replay", results[0].trace]);
  expect(stdout).toContain("time scale 1000: the harness's clock skipped ");
});

scenario("a launcher's child is reached, and commands see only the adapter's own options", async () => {
  const own = "--max-old-space-size=512";
  const env = { NODE_OPTIONS: own, OPENAI_BASE_URL: "{{url}}/v1", OPENAI_API_KEY: "{{key}}" };
  const cases = { a: limited("timer", { printed: `options NODE_OPTIONS=${own}\n.\n` }) };
  const cwd = benchOf([...ON.node, "--launch"], cases, { env });
  const { verdicts, results } = await run(cwd, [...SCALED, "--sandbox", "none"]);
  expect(verdicts).toEqual({ a: "pass" });
  expect(skipped(cwd, results[0])).toBeGreaterThan(200_000);
});

scenario("a compiled executable is reached, even one that reads no BUN_OPTIONS", async () => {
  const cwd = benchOf(["{{root}}/patient"], { a: limited("bun") });
  await Bun.$`${process.execPath} build --compile --compile-exec-argv=-- patient.mjs`.cwd(`${cwd}/agent`).quiet();
  const { verdicts, results } = await run(cwd, SCALED);
  expect(verdicts).toEqual({ a: "pass" });
  expect(skipped(cwd, results[0])).toBeGreaterThan(200_000);
});

scenario("a later run's dates go on from those of the run before", async () => {
  const { title, invariants, timeout, ...first } = JSON.parse(limited("timer"));
  const runs = [first, { prompt: "date", turns: [{ say: "Hi." }], expect: { exit: 0 } }];
  const cwd = benchOf(ON.bun, { a: JSON.stringify({ title, invariants, timeout, runs }) });
  const { verdicts, results } = await run(cwd, SCALED);
  const printed = eventsOf(readTrace(resolve(cwd, results[0].trace)), "output").find(
    ({ stream }) => stream === "stderr",
  );
  const realDate = Number(printed.text) - skipped(cwd, results[0]);
  expect(verdicts).toEqual({ a: "pass" });
  expect(realDate).toBeWithin(Date.parse(readTrace(resolve(cwd, results[0].trace)).header.startedAt), Date.now());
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
  scenario(`a Python harness started by ${command[0]} gets its real-time verdicts, and one notice`, async () => {
    const files = { "agent/agent.py": IN_PYTHON, "agent/launch.cjs": LAUNCHER };
    const cwd = benchOf(command, { a: limited("Hi.", { wait: "1s" }), b: limited("Hi.") }, { files });
    const { verdicts, results, stderr } = await run(cwd, SCALED);
    expect(verdicts).toEqual({ a: "pass", b: "fail" });
    expect(results.map((result) => skipped(cwd, result))).toEqual([0, 0]);
    expect(stderr.match(/--time-scale has no effect on patient/g)).toHaveLength(1);
  });
}

onRedis("a queue's workers skip time too", async () => {
  await using fleet = await startFleet();
  await fleet.worker();
  const cwd = benchOf(ON.bun, { a: limited("timer") });
  const { verdicts, results } = await outcomeOf(fleet.run(cwd, SCALED));
  expect(verdicts).toEqual(["pass"]);
  expect(skipped(cwd, results[0])).toBeGreaterThan(200_000);
});

test.each(["0", "1.5", "1001"])("--time-scale %s is refused", async (scale) => {
  const { code, stderr } = await standin(folderOf(), ["run", "--time-scale", scale]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("Give a whole number from 1 to 1000.")]);
});
