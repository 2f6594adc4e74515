import { expect, test } from "bun:test";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING, run, standin } from "../../testing/cli.ts";

const scratch = scratchFolders();
const CASES = { "cases/good.yaml": PASSING, "cases/old/bad.yaml": FAILING, "cases/older.yaml": PASSING };
const OWN = "harness: reference\ncases: cases\n";
const SKIPPING = `${OWN}skip:\n  old: We <dropped> that.\n`;

test("a plain run takes the shipped cases and the project's own, from any folder, and flags win", async () => {
  const cwd = scratch({ ...CASES, "standin.yaml": "harness: hollow\ncases: [shipped, cases]\n" });
  const grep = ["--grep", "^(good|shell/exit-code-is-reported)$"];
  const ran = async (...flags) =>
    (await run(join(cwd, "cases/old"), [...grep, ...flags])).results.map((one) => `${one.case} ${one.harness}`);
  expect(await ran()).toEqual(["good hollow", "shell/exit-code-is-reported hollow"]);
  expect(await ran("../good.yaml", "--harness", "reference")).toEqual(["good reference"]);
});

test("the project's time limit holds unless a flag gives another", async () => {
  const slow = "title: T\nprompt: Go.\nturns: [{ shell: sleep 1.5 }, { say: Done. }]\nexpect: { exit: 0 }\n";
  const cwd = scratch({ "cases/slow.yaml": slow, "standin.yaml": `${OWN}timeout: 200ms\n` });
  expect((await run(cwd)).verdicts.slow).not.toBe("pass");
  expect((await run(cwd, ["--timeout", "1m"])).verdicts.slow).toBe("pass");
});

test("every report counts the skipped cases, merged shards too", async () => {
  const cwd = scratch({ ...CASES, "standin.yaml": SKIPPING });
  const names = ["list", "dot", "github", "html", "junit", "json"];
  const flags = names.flatMap((name) => ["--reporter", `${name}=out/${name}`]);
  expect((await standin(cwd, ["run", ...flags])).code).toBe(0);
  const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
  for (const name of names.slice(0, 4)) expect(read(name)).toContain("1 case skipped, not rated: old/bad");
  expect(read("junit")).toMatch(/tests="3".* skipped="1".*<skipped message="We &lt;dropped&gt; that."/s);
  expect(JSON.parse(read("json")).skipped).toEqual([{ case: "old/bad", reason: "We <dropped> that." }]);

  for (const index of [1, 2]) await standin(cwd, ["run", "--shard", `${index}/2`, "--out", `shard-${index}`]);
  const merged = await standin(cwd, ["report", "shard-1", "shard-2"]);
  expect(merged).toMatchObject({ code: 0, stdout: expect.stringMatching(/2 passed.*1 case skipped/s) });
  expect((await standin(cwd, ["list"])).stdout).toContain("(skipped: We <dropped> that.)");
});

test("a skipped case runs when its file is named, and a run of skipped cases alone does not pass", async () => {
  const cwd = scratch({ ...CASES, "standin.yaml": SKIPPING });
  expect((await run(cwd, ["cases/old/bad.yaml"])).verdicts).toEqual({ "old/bad": "fail" });
  expect(await run(cwd, ["cases/old"])).toMatchObject({ code: 2, stderr: expect.stringContaining("skips every") });
});

test("the baseline lies beside the project file, and keeps a case that is skipped", async () => {
  const cwd = scratch({ ...CASES, "standin.yaml": OWN });
  await standin(join(cwd, "cases"), ["run", "--baseline", "--update"]);
  expect(existsSync(join(cwd, "cases/snapshots"))).toBe(false);
  writeFileSync(join(cwd, "standin.yaml"), SKIPPING);
  expect(await standin(cwd, ["run", "--baseline"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("No change"),
  });
  await standin(cwd, ["run", "--baseline", "--update"]);
  expect(JSON.parse(readFileSync(join(cwd, "snapshots/baselines/reference.json"), "utf8")).verdicts["old/bad"]).toBe(
    "fail",
  );
});

test("a skip that matches nothing is told, but not one that --grep leaves out", async () => {
  const cwd = scratch({ ...CASES, "standin.yaml": `${SKIPPING}  god: A slip.\n` });
  const { stderr } = await run(cwd, ["--grep", "^good"]);
  expect(stderr.match(/the skip .*/g)).toEqual(['the skip "god" matches no case; the nearest valid one is "good"']);
  expect(await standin(cwd, ["check", "--strict"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("standin.yaml:5:"),
  });
});

test.each([
  [`${OWN}skip:\n  good:\n`, /needs a reason.*standin.yaml:4:/s],
  [`${OWN}skip:\n  good: true\n`, /needs a reason.*standin.yaml:4:/s],
  [`${OWN}timeuot: 1m\n`, /"timeout".*standin.yaml:3:/s],
  ["harness: reference\ncases: [shiped]\n", /no "shiped".*standin.yaml:2:/s],
  ["harness: [reference, gone.yaml]\ncases: cases\n", /no adapter.*standin.yaml:1:22/s],
  ["cases: cases\n", /harness/],
  [PASSING, /this name is for the project file/],
])("%j is refused by run and by check", async (text, message) => {
  const cwd = scratch({ ...CASES, "standin.yaml": text });
  for (const command of ["run", "check"])
    expect(await standin(cwd, [command])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("the project file is never taken for a case or an adapter", async () => {
  const cwd = scratch({ "a.yaml": PASSING, "standin.yaml": "harness: reference\ncases: .\n" });
  expect((await run(cwd)).verdicts).toEqual({ a: "pass" });
  expect((await standin(cwd, ["check", "standin.yaml"])).stdout).toBe("1 project file, no problems\n");
  for (const words of [["standin.yaml"], ["--harness", "standin.yaml"]])
    expect(await run(cwd, words)).toMatchObject({ code: 2, stderr: expect.stringContaining("is the project file") });
});

test("the search ends at the root of a repository", async () => {
  const cwd = scratch({ "standin.yaml": "harness: hollow\n", "inner/.git/HEAD": "", "inner/cases/a.yaml": PASSING });
  expect((await run(join(cwd, "inner"))).results).toMatchObject([{ case: "a", harness: "reference" }]);
});
