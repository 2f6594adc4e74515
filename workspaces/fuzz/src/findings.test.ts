import { expect, test } from "bun:test";
import { loadCases, requireAssertions } from "standin/case";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { record } from "../../judge/src/testing/recording.ts";
import { writeFinding } from "./findings.ts";
import { specOf } from "./spec-of.ts";

const scratch = scratchFolders();

test.each([1, 2])("a finding of %d runs in which every turn is optional can be run", (runs) => {
  const plan = { files: {}, runs: Array(runs).fill({ turns: [{ error: "auth", times: 30 }] }) };
  const finding = { check: "terminates", level: "must", message: "", cause: [], state: "settled", plan };
  writeFinding(finding, specOf(plan, false), record("turns: [{say: ok}]").trace, scratch(), "h");
  expect(() => requireAssertions(loadCases([finding.file]))).not.toThrow();
});
