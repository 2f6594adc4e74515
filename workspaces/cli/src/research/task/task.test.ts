import { expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lockFolder } from "standin/engine";
import { readTrace } from "standin/trace";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { inTerminal } from "../../../../../tui/src/testing/terminal.ts";
import { CHECK, DONE, FIX, MISFIX, TINY } from "../../../../tasks/src/testing/tiny.ts";
import { filesOf, OWN_PROCESS, standin, start } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const sandboxed = requires("bwrap", "git");
const project = (turns) => folderOf({ "tasks/tiny.yaml": TINY, "model.yaml": JSON.stringify({ turns }) });
const TASK = ["task", "--script", "model.yaml", "--out", "traces"];
const linesOf = (file) =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

sandboxed("task sets claims against real successes, and episode packs its traces", async () => {
  const cwd = project([MISFIX, DONE]);
  const ran = await standin(cwd, [...TASK, "--level", "H0..H1", "--no-follow-ups"]);
  expect(ran.code).toBe(1);
  expect(ran.stdout).toContain("tiny#H1  reference  failed  failure type: verify; fails doubles; claimed success");
  expect(ran.stdout).toMatch(/claimed successes +1 +1 +2\nreal successes +0 +0 +0\n/);

  const packed = await standin(cwd, ["episode", "traces", "--out", "episodes"], OWN_PROCESS);
  expect([packed.code, packed.stdout]).toEqual([0, expect.stringMatching(/ tool-access +1 +1 +2\n/)]);
  expect(readdirSync(join(cwd, "episodes/tiny#H0.reference"))).toHaveLength(11);
  const repository = folderOf({ "double.sh": "echo $(($1 + 2))\n" });
  Bun.spawnSync(["git", "apply", join(cwd, "episodes/tiny#H1.reference/patch.diff")], { cwd: repository });
  expect(readFileSync(join(repository, "double.sh"), "utf8")).toBe("echo $(($1 * $1))\n");
});

sandboxed("an interrupted set continues, and a changed task runs again", async () => {
  const cwd = project([FIX, CHECK, DONE]);
  const args = [...TASK, "--level", "H0..H3", "-j", "1"];
  const first = start(cwd, args);
  await first.says("[1/4]");
  first.child.kill("SIGINT");
  expect(await first.ended).toMatchObject({ code: 130, stderr: expect.stringContaining("with --out traces") });
  const writtenAt = () => statSync(join(cwd, "traces/tiny#H0.reference.jsonl")).mtimeMs;
  const before = writtenAt();

  const second = await standin(cwd, [...args, "--json"]);
  expect([second.code, writtenAt()]).toEqual([0, before]);
  expect(JSON.parse(second.stdout).results.map(({ passed }) => passed)).toEqual([true, true, true, true]);
  writeFileSync(join(cwd, "tasks/tiny.yaml"), TINY.replace("8642", "1").replace(/followUps:\n.*\n/, ""));
  expect((await standin(cwd, TASK)).code).toBe(1);
});

sandboxed("an episode is not kept for another sandbox but set aside, and a folder in use is refused", async () => {
  const cwd = project([FIX, CHECK, DONE]);
  const progress = async (...more) => (await standin(cwd, [...TASK, ...more])).stderr.match(/^\[1\/1\].*/m)?.[0];
  const ran = "[1/1] tiny#H0  reference  autonomous_verified_success";
  expect([await progress("--sandbox", "none"), await progress(), await progress()]).toEqual([
    ran,
    ran,
    `${ran}  (kept)`,
  ]);
  const packed = await standin(cwd, ["episode", "traces/tiny#H0.reference.jsonl.1", "--out", "episodes"]);
  expect(packed.stdout).toContain("Unconfined: reference ran without a sandbox");
  expect(readFileSync(join(cwd, "episodes/tiny#H0.reference.jsonl.1/final-report.md"), "utf8")).toContain("unconfined");
  expect(JSON.parse(readFileSync(join(cwd, "traces/tasks.json"), "utf8")).groups[0].unconfined).toBe(false);
  using _lock = lockFolder(join(cwd, "traces"));
  expect(await standin(cwd, TASK)).toMatchObject({ code: 2, stderr: expect.stringContaining("another Standin") });
});

test.each([
  ["tasks.json", TASK],
  ["summary.json", ["episode", "a.jsonl", "--out", "traces"]],
])("a %s that is not ours is left alone", async (name, args) => {
  const cwd = folderOf({ "model.yaml": "turns: [{ say: Hi. }]", "a.jsonl": "", [`traces/${name}`]: "{}" });
  expect(await standin(cwd, args)).toMatchObject({ code: 2, stderr: expect.stringContaining("is not Standin's") });
  expect(readFileSync(join(cwd, "traces", name), "utf8")).toBe("{}");
});

test("a missing key or an endpoint that is down stops it before any work", async () => {
  const cwd = project([]);
  const server = Bun.serve({ port: 0, hostname: "127.0.0.1", fetch: () => new Response() });
  const model = ["task", "--url", `http://127.0.0.1:${server.port}/v1`, "--model", "m"];
  await server.stop(true);
  const [keyless, down] = await Promise.all([
    standin(cwd, [...model, "--key-variable", "NO_KEY"]),
    standin(cwd, model),
  ]);
  expect(keyless).toMatchObject({ code: 2, stderr: expect.stringContaining("NO_KEY") });
  expect(down).toMatchObject({ code: 2, stderr: expect.stringContaining("127.0.0.1") });
  expect(existsSync(join(cwd, ".standin"))).toBe(false);
});

sandboxed("check proves a task, and points at one that cannot fail", async () => {
  const cwd = folderOf({ "good.yaml": TINY, "bad.yaml": TINY.replace("$1 + 2", "2 * $1") });
  const [good, bad] = await Promise.all(["good.yaml", "bad.yaml"].map((file) => standin(cwd, ["check", file])));
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining("1 task, no problems") });
  expect(bad).toMatchObject({ code: 2, stderr: expect.stringContaining("bad.yaml:11:12") });
});

sandboxed("a case's trace makes an episode too, and another file is refused", async () => {
  const cwd = folderOf({ "other.jsonl": "{}\n" });
  const cases = filesOf(["loop/write-then-shell"]);
  await standin(cwd, ["run", ...cases, "--harness", "reference", "--harness", "noop", "--out", "traces"]);
  const { episodes } = JSON.parse((await standin(cwd, ["episode", "traces", "--out", "traces", "--json"])).stdout);
  expect(episodes.map(({ harness, label, failureType }) => [harness, label, failureType])).toEqual([
    ["noop", "failed", "unknown"],
    ["reference", "unverified_success", "verify"],
  ]);
  const actions = linesOf(join(cwd, "traces", episodes[1].package, "action.jsonl"));
  expect([actions[0].kind, actions.at(-1).kind]).toEqual(["edit", "declaration"]);
  const refused = await standin(cwd, ["episode", "other.jsonl", "--out", "x"]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("not a Standin trace") });
});

sandboxed("a person who watches a task interrupts it with help, and helps again when it has stopped", async () => {
  const cwd = project([MISFIX, DONE, FIX, CHECK, DONE]);
  const screen = inTerminal(["replay", "tasks/tiny.yaml", "--script", "model.yaml", "--level", "H2"], cwd);
  try {
    await screen.shows("Holding request 1");
    screen.press("HMind the tests.\r1");
    await screen.shows("Holding request 2");
    screen.press("p");
    await screen.shows("these requirements do not hold: doubles");
    screen.press("HMultiply by 2.\r2");
    await screen.shows(/PASS tiny#H2[\s\S]*Finished/);
    screen.press("q");
    expect(await screen.child.exited).toBe(0);
  } finally {
    screen.child.kill();
  }
  await standin(cwd, ["episode", ".standin/runs", "--out", "episodes"]);
  const [{ package: name, label }] = JSON.parse(readFileSync(join(cwd, "episodes/summary.json"), "utf8")).episodes;
  expect(label).toBe("assisted_verified_success");
  expect(linesOf(join(cwd, "episodes", name, "intervention.jsonl"))).toMatchObject([
    { by: "person", help: "Mind the tests.", avoidable: false, gap: null },
    { by: "person", help: "Multiply by 2.", avoidable: true, gap: "task-specification" },
  ]);
  expect(readTrace(join(cwd, ".standin/runs", `${name}.jsonl`)).sessions[0].runs).toHaveLength(3);
});

requires("git")("a folder with an ignored secret is not copied into a task's trace", async () => {
  const cwd = folderOf({
    "tasks/fixtures/app/.gitignore": ".env",
    "tasks/fixtures/app/.env": "KEY=made-up-value",
    "tasks/tiny.yaml": TINY.replace("files:\n", "files:\n  app: { from: fixtures/app }\n"),
    "model.yaml": "turns: [{ shell: cat app/.env }, { say: Done., times: forever }]",
  });
  expect((await standin(cwd, TASK)).stdout).toMatch(/git ignores \S+app\/\.env, so it may hold secrets/);
  const trace = readFileSync(join(cwd, "traces/tiny#H0.reference.jsonl"), "utf8");
  expect(trace).not.toContain(Buffer.from("made-up-value").toString("hex"));
});
