import { expect, test } from "bun:test";
import { judge } from "standin/judge";
import { readTrace } from "standin/trace";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { record } from "../../judge/src/testing/recording.ts";
import { failsCampaign } from "./findings.ts";
import { followUp } from "./follow-up.ts";
import { specOf } from "./spec-of.ts";

const scratch = scratchFolders();

test.each([
  [{ shell: "touch a" }, true],
  [{ fault: "stall" }, false],
])("a failure after %j that does not come again keeps its trace; it fails the campaign: %p", async (turn, fails) => {
  const plan = { files: {}, runs: [{ turns: [turn] }] };
  const run = record("turns: [{shell: touch a}, {say: ok}]").turn().turn().exit();
  const { failures } = run.end();
  const inquiry = {
    judgePlan: async () => ({ verdict: "pass", failures: [] }),
    specFor: (each) => specOf(each, false),
    shrinkMs: () => 0,
    findings: [],
    flaky: [],
    out: scratch(),
    workers: 1,
  };
  await followUp({ plan, session: 1, trace: run.trace, failures, upTo: () => plan }, inquiry);
  expect(inquiry.findings).toEqual([]);
  expect(judge(readTrace(inquiry.flaky[0].trace)).failures).toEqual(failures);
  expect(failsCampaign(inquiry)).toBe(fails);
});
