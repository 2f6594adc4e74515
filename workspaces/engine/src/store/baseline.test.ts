import { afterEach, beforeEach, expect, test } from "bun:test";
import { isChange, joinBreaks } from "standin/judge";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { baselineFile, comparedWith, readBaseline, updateBaseline } from "./baseline.ts";
import { writeStored } from "./stored-file.ts";

const [scratch, cwd] = [scratchFolders(), process.cwd()];
beforeEach(() => process.chdir(scratch()));
afterEach(() => process.chdir(cwd));

const stored = () => readBaseline(baselineFile("h"));
const result = (verdict, ...attempts) => ({
  case: "c",
  harness: { name: "h", version: "1" },
  verdict,
  attempts: verdict === "flaky" ? ["pass", "fail"] : attempts,
  breaks: verdict === "pass" ? undefined : joinBreaks(attempts),
});
const changes = (...lists) => lists.map((breaks) => isChange(comparedWith(stored(), result("fail", breaks))));

test("a failure with more breaks, fewer or others is a change", () => {
  updateBaseline([result("fail", ["a", "b"])]);
  expect(changes(["a", "b"], ["a", "b", "c"], ["a"], ["c"])).toEqual([false, true, true, true]);
  expect(comparedWith(stored(), result("fail", ["a", "c"])).shift).toEqual({ added: ["c"], gone: ["b"] });
});

test("a break that only some repeats had may come and go, and one attempt does not unlearn that", () => {
  updateBaseline([result("fail", ["a", "b"], ["a"])]);
  updateBaseline([result("fail", ["a"])]);
  expect(stored().breaks).toEqual({ c: ["a", "at times, b"] });
  expect(changes(["a"], ["a", "b"], ["b"])).toEqual([false, false, true]);
});

test("a flaky case may pass, or fail as it is known to", () => {
  updateBaseline([result("flaky", ["a"])]);
  updateBaseline([result("pass")]);
  expect([isChange(comparedWith(stored(), result("pass"))), ...changes(["a"], ["b"])]).toEqual([false, false, true]);
  updateBaseline([result("fail", ["b"])]);
  expect([stored().verdicts.c, ...changes(["a"], ["b"], ["c"])]).toEqual(["flaky", false, false, true]);
});

test("a baseline without breaks compares verdicts, and gains them from an update", () => {
  writeStored(baselineFile("h"), { format: 1, harness: "h", version: "1", verdicts: { c: "fail", d: "fail" } });
  expect(changes(["a"], ["b"])).toEqual([false, false]);
  updateBaseline([result("fail", ["a"])]);
  expect([stored().verdicts, stored().breaks]).toEqual([{ c: "fail", d: "fail" }, { c: ["a"] }]);
  updateBaseline([result("pass")]);
  expect(stored().breaks).toEqual({});
});

test("many updates of one baseline at once lose no verdict", async () => {
  const update = `const { updateBaseline } = require(${JSON.stringify(`${import.meta.dir}/baseline.ts`)});
    await Bun.stdin.text();
    for (let n = 0; n < 15; n++)
      updateBaseline([{ case: process.pid + "/" + n, verdict: "pass", attempts: [], harness: { name: "h", version: "1" } }]);`;
  const children = [1, 2, 3].map(() =>
    Bun.spawn([process.execPath, "-e", update], { cwd: process.cwd(), stdin: "pipe" }),
  );
  for (const { stdin } of children) stdin.end();
  expect(await Promise.all(children.map(({ exited }) => exited))).toEqual([0, 0, 0]);
  expect(Object.keys(stored().verdicts)).toHaveLength(45);
});
