import { expect, test } from "bun:test";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCases } from "standin/case";
import { suiteDigest } from "standin/engine";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { amendCase } from "../../../../stepper/src/amend-case.ts";
import { PASSING, run, standin, start } from "../../testing/cli.ts";
import { fleets, onRedis, outcomeOf, until } from "../../testing/queue.ts";

const folderOf = scratchFolders();
const startFleet = fleets();

/** The side turn is never used, which fails the case. */
const FAILING_DEFAULTS = "# Shared.\nside:\n  compaction: [{ say: Never asked for. }]\n";
const WANTS_FIXTURE = PASSING.replace("exit: 0", "files: { a: shared }");

test("a failure points into the defaults in each report, and in a replay without the files", async () => {
  const cwd = folderOf({ "cases/_defaults.yaml": FAILING_DEFAULTS, "cases/x/a.yaml": PASSING });
  const reporters = ["list", "github", "junit"].flatMap((name) => ["--reporter", `${name}=${name}`]);
  const { results } = await run(cwd, [...reporters, "--out", "out"]);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(results).toMatchObject([{ file: "cases/x/a.yaml", failures: [{ file: "cases/_defaults.yaml", line: 3 }] }]);
  expect(read("github")).toContain("::error file=cases/_defaults.yaml,line=3,");
  expect(read("junit")).toContain('file="cases/_defaults.yaml" line="3"');
  rmSync(join(cwd, "cases"), { recursive: true });
  for (const text of [read("list"), (await standin(cwd, ["replay", results[0].trace])).stdout])
    expect(text).toMatch(/--> cases\/_defaults.yaml:3:16\n[ |\n]+3 \| {3}compaction: \[\{ say: Never asked for/);
});

test("the suite's digest covers them", () => {
  const digestWith = (text) => suiteDigest(loadCases([folderOf({ "_defaults.yaml": text, "a.yaml": PASSING })]));
  expect(digestWith("timeout: 5s # Short.")).toBe(digestWith("timeout: 5s"));
  expect(digestWith("timeout: 6s")).not.toBe(digestWith("timeout: 5s"));
});

test("a case that is saved from a live session keeps them, in its control too", () => {
  const cwd = folderOf({
    "_defaults.yaml": "timeout: 5s\nfiles: { a: shared }",
    "a.yaml": `${PASSING}control: { prompt: Other. }`,
  });
  const held = { request: 1, ordinal: 1, run: 0, turn: 0, change: { type: "gave-up", heldMs: 2000 } };
  const { testCase } = amendCase(loadCases([cwd])[0], [held], join(cwd, "b.yaml"));
  writeFileSync(testCase.file, testCase.source);
  for (const { sessions } of [testCase, ...loadCases([testCase.file])])
    expect(sessions.map(({ spec }) => `${spec.timeout} ${spec.files.a}`)).toEqual(["7s shared", "5s shared"]);
});

test("--watch sees defaults appear above the watched folder", async () => {
  const cwd = folderOf({ "cases/x/y/a.yaml": WANTS_FIXTURE });
  const { child, ended } = start(cwd, ["run", "cases/x/y", "--watch", "--reporter", "json=results.json"]);
  const reports = (verdict) => async () =>
    (
      await Bun.file(join(cwd, "results.json"))
        .text()
        .catch(() => "")
    ).includes(`"verdict": "${verdict}"`);
  try {
    await until(reports("fail"));
    writeFileSync(join(cwd, "cases/_defaults.yaml"), "files: { a: shared }");
    await until(reports("pass"));
  } finally {
    child.kill("SIGINT");
  }
  expect((await ended).code).toBe(130);
});

onRedis("a worker on a queue gets them", async () => {
  await using fleet = await startFleet();
  await fleet.worker();
  const cwd = folderOf({
    "cases/_defaults.yaml": `${FAILING_DEFAULTS}files: { a: shared }`,
    "cases/a.yaml": WANTS_FIXTURE,
  });
  const { results } = await outcomeOf(fleet.run(cwd, []));
  expect(results).toMatchObject([{ failures: [{ check: "script-followed", file: "cases/_defaults.yaml", line: 3 }] }]);
});
