import { expect, test } from "bun:test";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING } from "../testing/cases.ts";
import { suites } from "../testing/suite.ts";

const scratch = scratchFolders();
// Some of these cases meet in a folder of this machine.
const { enter, run } = suites({ sandbox: "none" });
const SNAPSHOT = "snapshots/sessions/reference/a.txt";

test("a pattern selects by id, title or tag", async () => {
  enter({ a: PASSING, b: `${PASSING}tags: red`, c: PASSING.replace("Greets", "Is red"), red: PASSING });
  expect(Object.keys((await run({ grep: /red/ })).verdicts)).toEqual(["b", "c", "red"]);
});

test("cases run at once, and the results are sorted all the same", async () => {
  const out = scratch();
  enter({ a: `${PASSING}setup: until grep -qs '"type":"end"' ${out}/b.*; do sleep 0.05; done`, b: PASSING });
  const { verdicts, finished } = await run({ jobs: 2, out });
  expect([Object.entries(verdicts).join(" "), finished]).toEqual(["a,pass b,pass", ["b", "a"]]);
});

test("a bail starts nothing after a failure that counts", async () => {
  enter({ a: `${FAILING}level: should`, b: FAILING, c: PASSING });
  const { verdicts, notRun } = await run({ bail: true, jobs: 1 });
  expect([verdicts, notRun]).toEqual([{ a: "fail", b: "fail" }, 1]);
});

test("repeats find a flaky case, and keep each attempt's trace", async () => {
  enter({ a: PASSING.replace("exit: 0", `verify: mkdir ${scratch()}/once`), b: PASSING });
  expect((await run({ repeat: 2, out: "out" })).verdicts).toEqual({ a: "flaky", b: "pass" });
  expect(readdirSync("out")).toEqual(expect.arrayContaining(["a.reference.jsonl", "a.reference.2.jsonl"]));
});

test("a run notes how long each case took, and the next starts with the longest", async () => {
  enter({ z: PASSING });
  const { results } = await run();
  const file = ".standin/durations.json";
  expect(JSON.parse(readFileSync(file, "utf8")).durations["reference z"]).toBe(results[0].durationMs);
  writeFileSync(file, JSON.stringify({ format: 1, durations: { "reference z": 9000, "reference b": 8000 } }));
  for (const id of ["a", "b", "z"]) writeFileSync(`cases/${id}.yaml`, FAILING);
  expect(Object.keys((await run({ jobs: 2, bail: true })).verdicts)).toEqual(["b", "z"]);
});

test("killed runs do not push finished ones out", async () => {
  enter({ a: PASSING });
  for (let killed = 0; killed <= 12; killed++) mkdirSync(`.standin/runs/${100 + killed}`, { recursive: true });
  writeFileSync(".standin/runs/100/results.json", "{}");
  expect((await run()).verdicts).toEqual({ a: "pass" });
  expect(existsSync(".standin/runs/100/results.json")).toBe(true);
});

test("a snapshot must exist, is written by an update, and then holds until the session changes", async () => {
  const source = PASSING.replace("exit: 0", "snapshot: true");
  enter({ a: source });
  expect((await run()).verdicts).toEqual({ a: "error" });
  expect((await run({ update: true })).verdicts).toEqual({ a: "pass" });
  expect(readFileSync(SNAPSHOT, "utf8")).toContain("Hello.");
  expect((await run()).verdicts).toEqual({ a: "pass" });
  writeFileSync("cases/a.yaml", source.replace("Hello.", "Goodbye."));
  expect((await run()).results).toMatchObject([{ verdict: "fail", failures: [{ check: "snapshot" }] }]);
});

test("an update stores no session that broke another check", async () => {
  enter({ a: FAILING.replace("exit: 9", "exit: 9, snapshot: true") });
  await Bun.write(SNAPSHOT, "before\n");
  expect((await run({ update: true })).verdicts).toEqual({ a: "fail" });
  expect(readFileSync(SNAPSHOT, "utf8")).toBe("before\n");
});
