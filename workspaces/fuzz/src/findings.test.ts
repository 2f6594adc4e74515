import { expect, test } from "bun:test";
import { loadCases, requireAssertions } from "standin/case";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { explains, levelOf, writeFinding } from "./findings.ts";
import { specOf } from "./spec-of.ts";

const scratch = scratchFolders();

test.each([1, 2])("a finding of %d runs in which every turn is optional can be run", (runs) => {
  const plan = { files: {}, runs: Array(runs).fill({ turns: [{ error: "auth", times: 30 }] }) };
  const finding = { check: "terminates", level: "must", message: "", plan };
  writeFinding(finding, specOf(plan, false), scratch(), "h");
  expect(() => requireAssertions(loadCases([finding.file]))).not.toThrow();
});

test.each([
  ["the stalled reply", "must"],
  ["the keep-alives", "should"],
])("a hang on %s has the level %s", (what, level) => {
  expect(levelOf({ check: "terminates", message: `waiting for the harness to give up on ${what} of turn 1` })).toBe(
    level,
  );
});

test.each([
  [{}, { fault: "reset" }, true],
  [{}, { error: "server" }, false],
  [{ level: "should" }, { error: "server" }, true],
  [{ turns: 20 }, { error: "server" }, true],
])("a finding at a closed connection, with %j, explains a failure after %j: %p", (more, turn, expected) => {
  const planOf = (only) => ({ files: {}, runs: [{ turns: [only] }] });
  const finding = {
    check: "c",
    level: "must",
    message: "gave up at turn 1",
    turns: 2,
    plan: planOf({ fault: "close" }),
    ...more,
  };
  expect(explains(finding, planOf(turn), { check: "c", message: "gave up at turn 7" })).toBe(expected);
});
