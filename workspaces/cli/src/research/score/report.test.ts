import { beforeAll, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING, standin } from "../../testing/cli.ts";
import { reported } from "../testing/studies.ts";

const cwd = scratchFolders()({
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
  await standin(cwd, ["score", "study.yaml", "--out", "scored"]);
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
  const { code, report } = await reported(cwd, ["report", "one"]);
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
