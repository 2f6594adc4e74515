import { expect, test } from "bun:test";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { countsAsFailure } from "standin/judge";
import { loadResults } from "../store/load-results.ts";
import { lastResultsFolder } from "../store/results-folder.ts";
import { FAILING, PASSING } from "../testing/cases.ts";
import { suites } from "../testing/suite.ts";

const { enter, run } = suites();
const FILE = "snapshots/baselines/reference.json";

const compare = (order = {}) => run({ baseline: true, ...order });
const update = (order = {}) => compare({ update: true, ...order });
const stored = () => JSON.parse(readFileSync(FILE, "utf8")).verdicts;
const editStored = (pattern, text) => writeFileSync(FILE, readFileSync(FILE, "utf8").replace(pattern, text));
const changesIn = ({ results }) =>
  results.filter((one) => countsAsFailure(one, false)).map((one) => `${one.case}: ${one.baseline} -> ${one.verdict}`);

function withBaseline() {
  enter({ good: PASSING, bad: FAILING });
  return update();
}

test("without a baseline, the run is refused and says how to write one", async () => {
  enter({ good: PASSING });
  await expect(compare()).rejects.toThrow("--baseline --update");
});

test("a known failure is no change, and cases that were not selected are counted", async () => {
  expect(changesIn(await withBaseline())).toEqual([]);
  expect(stored()).toEqual({ bad: "fail", good: "pass" });
  expect(changesIn(await compare())).toEqual([]);
  expect((await compare({ paths: ["cases/good.yaml"] })).unselected).toBe(1);
});

test("a verdict that turns either way is a change, and so is a new case unless it passes", async () => {
  await withBaseline();
  for (const id of ["good", "new-bad"]) writeFileSync(`cases/${id}.yaml`, FAILING);
  for (const id of ["bad", "new-good"]) writeFileSync(`cases/${id}.yaml`, PASSING);
  expect(changesIn(await compare())).toEqual(["bad: fail -> pass", "good: pass -> fail", "new-bad: null -> fail"]);
});

test("a known failure that turns into another is a change, also in the stored results", async () => {
  const editing = (command) => `title: T
files: { a.txt: "one\\n" }
prompt: Go.
turns: [{ shell: "${command}" }, { say: Done. }]
expect: { files: { a.txt: "two\\n" } }`;
  enter({ bad: editing("echo owt >a.txt"), good: PASSING });
  await update({ bail: true, jobs: 1 });
  expect(stored()).toEqual({ bad: "fail", good: "pass" });
  writeFileSync("cases/bad.yaml", `# Moved down.\n\n${editing("echo owt >a.txt")}`);
  expect(changesIn(await compare())).toEqual([]);
  writeFileSync("cases/bad.yaml", editing(": >a.txt"));
  const { results } = await compare();
  expect(changesIn({ results })).toEqual(["bad: fail -> fail"]);
  expect(results[0].shift.added).toContain("a.txt was left empty");
  expect(loadResults(lastResultsFolder())[0].shift).toEqual(results[0].shift);
});

test("a case that is gone is lacking; an update of some cases keeps it, and one of all drops it", async () => {
  await withBaseline();
  rmSync("cases/bad.yaml");
  await update({ paths: ["cases/good.yaml"] });
  expect(stored()).toEqual({ bad: "fail", good: "pass" });
  expect(await compare()).toMatchObject({ isLacking: true, lacking: [{ harness: "reference", cases: ["bad"] }] });
  expect((await update()).told).toEqual([expect.stringContaining("dropped 1 case (bad)")]);
  expect(stored()).toEqual({ good: "pass" });
});

test("a baseline that has none of the suite's cases is refused, and so is a damaged one", async () => {
  await withBaseline();
  editStored(/"(good|bad)"/g, '"shipped/$1"');
  await expect(compare()).rejects.toThrow("nothing to compare");
  writeFileSync(FILE, "{");
  await expect(compare()).rejects.toThrow("this baseline is damaged");
});

test("an error is not stored, and still counts", async () => {
  await withBaseline();
  writeFileSync("cases/good.yaml", `${PASSING}setup: exit 1\n`);
  expect(changesIn(await update())).toEqual(["good: error -> error"]);
  expect(stored().good).toBe("pass");
});

test("a flaky case may go either way, until repeats find it steady", async () => {
  await withBaseline();
  editStored(/"(pass|fail)"/g, '"flaky"');
  expect(changesIn(await compare())).toEqual([]);
  await update();
  expect(stored()).toEqual({ bad: "flaky", good: "flaky" });
  await update({ repeat: 2 });
  expect(stored()).toEqual({ bad: "fail", good: "pass" });
});

test("a shard updates its own part of a baseline, and is held to that part", async () => {
  enter({ a: PASSING, b: FAILING, c: `${PASSING}needs: wings` });
  const [first, second] = [1, 2].map((index) => ({ shard: { index, count: 2 }, out: `shard-${index}` }));
  for (const order of [first, second]) await update(order);
  expect(stored()).toEqual({ a: "pass", b: "fail", c: "unsupported" });
  writeFileSync("cases/a.yaml", FAILING);
  expect([await compare(first), await compare(second)].map(changesIn)).toEqual([["a: pass -> fail"], []]);
  expect(loadResults("shard-2")).toMatchObject([{ verdict: "fail", baseline: "fail" }]);
});
