import { beforeAll, expect, test } from "bun:test";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { until } from "../../../../../scripts/testing/waiting.ts";
import { isRunning, uniqueSleep } from "../../../../runner/src/testing/processes.ts";
import { FAILING, OWN_PROCESS, PASSING, standin, start } from "../../testing/cli.ts";
import { reported } from "../testing/studies.ts";

const scratch = scratchFolders();
const cwd = scratch({
  "cases/x/a.yaml": PASSING,
  "cases/x/b.yaml": PASSING,
  "cases/y/c.yaml": PASSING,
  "cases/y/d.yaml": FAILING,
  "study.yaml": "cases: cases\ncandidates: [noop]\n",
});

beforeAll(async () => {
  await standin(cwd, ["run", "--harness", "hollow", "--shard", "1/2", "--out", "one"]);
  await standin(cwd, ["run", "--harness", "hollow", "--shard", "2/2", "--out", "two"]);
  await standin(cwd, ["run", "--harness", "hollow", "-g", "x/a", "--out", "part"]);
  await standin(cwd, ["score", "study.yaml", "--out", "scored"], OWN_PROCESS);
}, 120_000);

test("shards merge into their run, beside a study of the same suite, and exit as the run would", async () => {
  const { code, rates, report } = await reported(cwd, [
    "report",
    "two",
    "scored",
    "one",
    "--reporter",
    "junit=all.xml",
  ]);
  expect([code, rates, report.incomplete]).toEqual([1, { hollow: 75, noop: 0 }, false]);
  expect(readFileSync(join(cwd, "all.xml"), "utf8")).toContain('tests="8" failures="5" errors="0"');
});

test("the shards of one harness are shown as a run is: with what failed, and with what is missing", async () => {
  const [whole, part, json] = await Promise.all(
    [["one", "two"], ["one"], ["two", "one", "--reporter", "json"]].map((args) => standin(cwd, ["report", ...args])),
  );
  expect(whole).toMatchObject({ code: 1, stdout: expect.stringMatching(/FAIL y\/d.*3 passed, 1 failed/s) });
  expect(part).toMatchObject({ code: 3, stderr: "The run of hollow lacks 1 shard: 2.\n" });
  expect(JSON.parse(json.stdout).results).toMatchObject([
    ...["x/a", "x/b", "y/c"].map((id) => ({ case: id, verdict: "pass" })),
    { case: "y/d", harness: "hollow", verdict: "fail", failures: [{ check: "exit", line: 4 }] },
  ]);
});

test("a missing shard is named, and its cases still count", async () => {
  const { code, report } = await reported(cwd, ["report", "one"], OWN_PROCESS);
  expect([code, report.candidates]).toMatchObject([3, [{ scored: 4, missing: 2, incomplete: true }]]);
  expect(report.notes[0]).toBe("The run of hollow lacks 1 shard: 2.");
});

test.each([
  [["one", "two", "one"], "this is shard 1/2, and so is"],
  [["scored", "scored"], '"noop" has results both here and in another'],
  [["scored", "part"], "different suites are not mixed"],
  [["one", "part"], "other cases"],
  [["cases"], "neither score nor run"],
  [["study.yaml"], "has no results beside it"],
])("report %j is refused", async (paths, words) => {
  expect(await standin(cwd, ["report", ...paths])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

test("the last run is reported with its flags and its exit code, and as unconfined", async () => {
  const cwd = scratch({ "cases/a.yaml": FAILING });
  const report = (...args) => standin(cwd, ["report", ...args]);
  await standin(cwd, ["run", "--timeout", "2m", "--sandbox", "none"]);
  expect(await report()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/run cases\/a.yaml --timeout 2m --sandbox none --harness reference\n.*Unconfined/s),
  });
  expect((await report("--reporter", "markdown")).stdout).toContain("Unconfined: reference");
  writeFileSync(join(cwd, "cases/a.yaml"), PASSING);
  await standin(cwd, ["run", "--last-failed"]);
  expect((await report()).code).toBe(0);
  expect((await report("--reporter", "junit=/dev/full")).code).toBe(3);
});

test("a run's changes from its baseline are reported again", async () => {
  const cwd = scratch({ "cases/a.yaml": PASSING, "cases/b.yaml": FAILING });
  await standin(cwd, ["run", "--baseline", "--update"]);
  writeFileSync(join(cwd, "cases/b.yaml"), PASSING.replace("exit: 0", "stdout: Goodbye."));
  await standin(cwd, ["run", "--baseline"]);
  expect(await standin(cwd, ["report"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("fail -> fail, in another way"),
  });
  rmSync(join(cwd, "cases/b.yaml"));
  await standin(cwd, ["run", "--baseline", "--out", "out"]);
  expect(await standin(cwd, ["report", "out", "--reporter", "junit"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('failures="1"'),
  });
});

test.each([
  ["results.json", "{"],
  ["study.json", "[]"],
  ["evolution.json", ""],
])("a damaged %s is an invalid file", async (name, text) => {
  const { code, stderr } = await standin(scratch({ [`out/${name}`]: text }), ["report", "out"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("is damaged, or comes from a newer Standin")]);
  expect(stderr).toContain(`out/${name}`);
});

test("an interrupted run reads red", async () => {
  const sleep = uniqueSleep();
  const slow = PASSING.replace("[{", `[{ shell: ${sleep} }, {`);
  const cwd = scratch({ "cases/a.yaml": PASSING, "cases/b.yaml": slow });
  const { child, ended } = start(cwd, ["run", "-j", "1"]);
  await until(() => isRunning(sleep));
  child.kill("SIGINT");
  await ended;
  expect(await standin(cwd, ["report", "--reporter", "junit"])).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('tests="2" failures="0" errors="1"'),
  });
});
