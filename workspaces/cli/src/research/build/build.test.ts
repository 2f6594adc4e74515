import { expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  buildTrace,
  candidateOf,
  EXAMPLE_BUILDER,
  EXAMPLE_UPSTREAM,
  finishedBuild,
  readBuild,
  runBuild,
} from "standin/benchmark";
import { findAdapter } from "standin/engine";
import { eventsOf, readTrace } from "standin/trace";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { standin, start } from "../../testing/cli.ts";
import { BRITTLE_BUILDER, BUILDER_BREAKER } from "../testing/builders.ts";

const folderOf = scratchFolders();
const sandboxed = requires("bwrap");
const TINY = ["build", "--builder", EXAMPLE_BUILDER, "--name", "m"];
const buildIn = (cwd, number = 1) => join(cwd, ".standin/builds/m", `${number}`);
const SUBMIT = [{ shell: "touch SUBMIT" }, { say: "Done." }];

/** One build, by the tiny builder, of a model that plays these turns. */
async function built(turns, limits = {}, more = {}) {
  const cwd = folderOf({ "script.yaml": JSON.stringify({ turns }) });
  const order = {
    folder: buildIn(cwd),
    name: "m-1",
    upstream: { script: join(cwd, "script.yaml") },
    builder: findAdapter(EXAMPLE_BUILDER),
    limits: { submissions: 3, time: "5m", reminders: 24, ...limits },
    suite: "sha256:0",
    ...more,
  };
  return { order, record: await runBuild(order), trace: readTrace(buildTrace(order.folder)) };
}

test("the plan has the paper's limits and makes nothing, and bad input is bad usage", async () => {
  const cwd = folderOf({ "cases/a.yaml": "title: A\nprompt: Hi.\nturns: [{ say: Hi. }]\nexpect: { exit: 0 }" });
  const live = ["build", "--url", "http://127.0.0.1:1/v1", "--model", "maker/big", "--key-variable", "UNSET_KEY"];
  const { code, stdout } = await standin(cwd, [...live, "--dry-run"]);
  expect(stdout).toContain("3 submissions, 2h, 24 reminders");
  expect([code, stdout.match(/^build +maker-big-\d/gm)?.length]).toEqual([0, 3]);
  for (const [args, words] of [
    [[], "UNSET_KEY"],
    [["--time", "90"], "--time"],
    [["--builder", "reference"], "reference cannot be a builder"],
  ]) {
    expect(await standin(cwd, [...live, ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  }
  expect(readdirSync(cwd)).toEqual(["cases"]);
});

test("the kit compiles with its own tools alone, and fails the form check as it comes", async () => {
  const cwd = folderOf();
  expect((await standin(cwd, ["build", "--kit", "kit"])).code).toBe(0);
  const kit = join(cwd, "kit");
  const env = { PATH: join(kit, "node_modules/.bin") };
  const typecheck = () => Bun.spawnSync([join(env.PATH, "bun"), "--shell=bun", "run", "typecheck"], { cwd: kit, env });
  expect(typecheck().exitCode).toBe(0);
  expect(await standin(cwd, ["check-form", "kit"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("FAIL placeholders"),
  });
  await Bun.write(join(kit, "src/wrong.ts"), "export const wrong: number = Bun.version;");
  expect(`${typecheck().stdout}`).toContain("TS2322");
  expect((await standin(cwd, ["build", "--kit", "kit"])).code).toBe(2);
});

sandboxed("a command that is killed goes on without repeating a build, and refuses other limits", async () => {
  const cwd = folderOf({
    "cases/a.yaml": "title: A\nprompt: Hi.\nturns: [{ say: Hi. }]\nexpect: { exit: 0 }",
    "script.yaml": JSON.stringify({ turns: SUBMIT }),
  });
  const args = [...TINY, "--script", "script.yaml", "--builds", "2", "--submissions", "1"];
  const { child, ended } = start(cwd, args, { env: { TMPDIR: folderOf() } });
  while (!existsSync(buildTrace(buildIn(cwd, 2))) && child.exitCode === null) await Bun.sleep(5);
  child.kill("SIGKILL");
  await ended;
  const first = readFileSync(buildTrace(buildIn(cwd)), "utf8");
  expect(readBuild(buildIn(cwd, 2))).toBeUndefined();

  const { code, stdout } = await standin(cwd, args);
  expect([code, stdout.match(/^FAILED m-\d/gm)]).toEqual([1, ["FAILED m-1", "FAILED m-2"]]);
  expect(readFileSync(buildTrace(buildIn(cwd)), "utf8")).toBe(first);
  expect(readBuild(buildIn(cwd))).toMatchObject({ status: "failed", submissions: [{ passed: false }] });
  expect([candidateOf(buildIn(cwd)), existsSync(join(buildIn(cwd), "submission/src/main.ts"))]).toEqual([
    undefined,
    true,
  ]);
  expect((await standin(cwd, [...args, "--time", "1h"])).code).toBe(2);
});

sandboxed("a second build in the same folder is refused, and leaves the first one's trace alone", async () => {
  const cwd = folderOf({
    "cases/a.yaml": "title: A\nprompt: Hi.\nturns: [{ say: Hi. }]\nexpect: { exit: 0 }",
    "script.yaml": "turns: [{ shell: sleep 600 }]",
  });
  const args = [...TINY, "--script", "script.yaml", "--builds", "1", "--time", "100s"];
  const { child, ended } = start(cwd, args);
  while (!existsSync(buildTrace(buildIn(cwd))) && child.exitCode === null) await Bun.sleep(5);
  const second = await standin(cwd, args);
  child.kill("SIGINT");
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("another Standin") });
  expect([(await ended).code, readTrace(buildTrace(buildIn(cwd))).sessions.length]).toEqual([130, 1]);
});

sandboxed("a model that never submits is reminded, and its work is then checked as it stands", async () => {
  const { record, trace } = await built([{ say: "Done.", times: "forever" }], { reminders: 2 });
  expect(record).toMatchObject({
    status: "failed",
    reminders: 2,
    message: expect.stringContaining("when the reminders ran out"),
  });
  expect(eventsOf(trace, "follow-up").map(({ reason }) => reason)).toEqual(["reminder", "reminder"]);
});

sandboxed("a finished build stands for its builder's adapter in any place, and not for an edited one", async () => {
  const { order, record } = await built([{ say: "Done." }], { reminders: 0 });
  const withBuilder = (changes) => finishedBuild({ ...order, builder: { ...order.builder, ...changes } });
  expect(await withBuilder({ file: "/moved/builder.yaml", root: "/moved" })).toEqual(record);
  await expect(withBuilder({ env: { WINDOW: "1000" } })).rejects.toThrow("another model, builder");
});

sandboxed("time and tokens end a build as the model's failure, and a link that leaves gets a hint", async () => {
  const link = "ln -s /usr/bin/env leaves";
  const slow = await built([{ shell: `${link}; sleep 600` }], { time: "2s" });
  expect(slow.record).toMatchObject({ status: "failed", message: expect.stringContaining("when the time ran out") });
  const turns = [{ shell: link, usage: { input: 600, output: 1 }, times: "forever" }];
  const { record } = await built(turns, { tokens: 1000 });
  expect(record).toMatchObject({ status: "failed", tokens: { input: 1200, output: 2 } });
  expect(record.message).toEndWith("when the tokens ran out, failed the form check (files)");
});

sandboxed("a fault of the endpoint or the builder is no result, and that build is made again", async () => {
  const { order, record } = await built([{ shell: "true" }, { error: "overloaded", times: "forever" }]);
  expect(record).toMatchObject({ status: "error", submissions: [], reminders: 0 });
  const mute = await runBuild({ ...order, builder: findAdapter("noop") });
  expect(mute).toMatchObject({ status: "error", message: expect.stringContaining("without asking the model") });
});

sandboxed("a build can start from a frozen candidate, with more in its prompt", async () => {
  const upstream = { script: EXAMPLE_UPSTREAM };
  const first = await built(SUBMIT, {}, { upstream });
  const candidate = candidateOf(first.order.folder);
  const more = { start: candidate.folder, prompt: "Add notes." };
  const { order, record, trace } = await built([{ shell: "echo more >> src/notes.txt" }, ...SUBMIT], {}, more);
  expect(record).toMatchObject({ status: "frozen", submissions: [{ passed: true }] });
  expect(eventsOf(trace, "run")[0].command.at(-1)).toEndWith("Add notes.");
  const sources = (frozen) => readdirSync(join(frozen.files, "src")).sort();
  expect(sources(candidateOf(order.folder))).toEqual([...sources(candidate), "notes.txt"].sort());
});

sandboxed("the model does not find the secrets of the folder that it starts from", async () => {
  const start = folderOf({ ".env": "KEY=seen-secret\n", "src/main.ts": "// seen-source\n" });
  const { trace } = await built([{ shell: "cat .env src/main.ts" }, { error: "server" }], {}, { start });
  expect(eventsOf(trace, "request")[1].http.body.match(/seen-\w{6}/g)).toEqual(["seen-source"]);
});

sandboxed("cases and copies of Standin are hidden even where the builder's own mounts hold them", async () => {
  const own = (name) => readFileSync(join(dirname(EXAMPLE_BUILDER), name));
  const secrets = ["node_modules/standin/cases/a.yaml", "builder/suite/b.yaml", "builder/held-out.yaml"];
  const project = folderOf({
    "builder/builder.yaml": own("builder.yaml"),
    "builder/builder.js": own("builder.js"),
    "builder/old/d.yaml": "title: seen-stray\nturns: []\n",
    "node_modules/other/c.yaml": "seen-other",
    ...Object.fromEntries(secrets.map((path) => [path, "seen-secret"])),
  });
  const builder = findAdapter(join(project, "builder/builder.yaml"));
  const hidden = ["builder/suite", "builder/held-out.yaml"].map((path) => join(project, path));
  const probe = `cd ${project} && cat builder/old/d.yaml ${secrets.join(" ")} node_modules/other/c.yaml`;
  const { trace } = await built([{ shell: probe }, { error: "server" }], {}, { builder, hidden });
  expect(eventsOf(trace, "request")[1].http.body.match(/seen-\w{5}/g)).toEqual(["seen-other"]);
  expect(`${Bun.spawnSync(["sh", "-c", probe]).stdout}`.match(/seen-secret/g)).toHaveLength(3);
});

sandboxed("a model that breaks its builder or locks its workspace earns no fresh build", async () => {
  const builder = findAdapter(join(folderOf(BRITTLE_BUILDER), "builder.yaml"));
  const turns = [{ shell: `touch ${BUILDER_BREAKER}; chmod 000 .` }, { say: "Done." }];
  const { order, record } = await built(turns, {}, { builder });
  expect(record).toMatchObject({ status: "failed", reminders: 1, submissions: [{ passed: false }] });
  expect(record.message).toContain("made when the builder would not start again");
  expect(await finishedBuild(order)).toEqual(record);
});
