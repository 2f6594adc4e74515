import { expect, test } from "bun:test";
import { passRates, verdictOfRepeats } from "./rates.ts";

test.each([
  [["pass", "pass"], "pass"],
  [["pass", "fail"], "flaky"],
  [["control-failed", "pass"], "flaky"],
  [["control-failed", "fail"], "fail"],
  [["control-failed"], "control-failed"],
  [["pass", "fail", "unsupported"], "unsupported"],
  [["unsupported", "error"], "error"],
  [[], "error"],
])("repeats %j are %s", (verdicts, expected) => {
  expect(verdictOfRepeats(verdicts)).toBe(expected);
});

test("only must cases are scored, and only a pass counts", () => {
  const result = (name, category, verdict, level = "must") => ({ harness: { name }, category, verdict, level });
  const rates = passRates([
    ...["pass", "fail", "flaky", "control-failed", "unsupported"].map((verdict) => result("a", "files", verdict)),
    result("a", "files", "pass", "should"),
    result("a", "exit", "error"),
    result("b", "exit", "pass"),
  ]);
  const rate = (passed, scored, supported, incomplete) => ({ passed, scored, supported, incomplete });
  expect(rates).toEqual([
    {
      harness: "a",
      overall: rate(1, 6, 5, true),
      categories: { exit: rate(0, 1, 1, true), files: rate(1, 5, 4, false) },
    },
    { harness: "b", overall: rate(1, 1, 1, false), categories: { exit: rate(1, 1, 1, false) } },
  ]);
});
