import { expect, test } from "bun:test";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FUZZ_MUTANTS, loadMutants, withMutant } from "standin/authoring";
import { loadCases } from "standin/case";
import { runCase } from "standin/engine";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { knownIn } from "./accepted.ts";
import { fuzz } from "./campaign.ts";
import { readNotes, writeNotes } from "./earlier.ts";
import { ORDINARY_FILE } from "./plan.ts";
import { failsCampaign } from "./tally.ts";

const scratch = scratchFolders();

// Both defects break files-as-modelled, in the same words. The rule tells only of the first that a session meets.
const [IN_REPLY, STALE] = ["failed-call-ends-its-reply", "edit-uses-stale-copy"];
const append = (mark) => ({ shell: `echo ${mark} >> a.txt` });
const IN_ONE_REPLY = { calls: [{ read: "none.txt" }, append("m1001")] };
const EDIT = { edit: { path: "a.txt", old: "alpha", new: "m1003" } };
const TURNS = [IN_ONE_REPLY, { read: "a.txt" }, append("m1002"), { read: "a.txt" }, EDIT];

function withDefects(names, use) {
  const diffs = loadMutants(FUZZ_MUTANTS).flatMap(({ name, diff }) => (names.includes(name) ? diff : []));
  return withMutant({ name: "h", diff: diffs.join("") }, "auto", use);
}

/** A campaign of that one session, which it takes up as one that an earlier campaign left waiting. */
function campaignOn(station, out, turns, options) {
  const [file, trace] = ["left.yaml", "left.jsonl"].map((name) => join(out, name));
  const plan = { files: { "a.txt": ORDINARY_FILE }, runs: [{ turns }] };
  writeFileSync(file, "");
  writeNotes(out, "h", [...readNotes(out, "h"), { level: "must", breaks: ["any"], cause: [], file, trace, plan }]);
  return fuzz(station, { seed: 1, runs: 0, out, workers: 1, ...options }).finally(() => rmSync(file));
}

test("an earlier finding is counted and not shrunk again, hides no other defect, and explains none once mended", async () => {
  const out = scratch();
  const first = await withDefects([IN_REPLY], (station) => campaignOn(station, out, [IN_ONE_REPLY]));
  expect(first.findings).toMatchObject([{ state: "settled", cause: ["parallel calls"] }]);

  const second = await withDefects([IN_REPLY, STALE], (station) => campaignOn(station, out, TURNS));
  expect(second.known).toMatchObject([{ from: "campaign", hits: 1 }]);
  expect(second.findings).toMatchObject([{ cause: ["edit after shell"] }]);
  expect(first.findings[0].breaks).toContain(second.findings[0].breaks[0]);
  expect(readdirSync(out).filter((name) => name.endsWith(".yaml"))).toHaveLength(2);

  rmSync(second.findings[0].file);
  const third = await withDefects([STALE], (station) => campaignOn(station, out, TURNS, { shrink: false }));
  expect(third.known).toMatchObject([{ mended: true, hits: 0 }]);
  expect(third.findings).toHaveLength(1);
}, 120_000);

test("a case that fails in the baseline makes its defect known, as long as it fails in the same way", async () => {
  const source = `title: Both calls run\nprompt: Go.\nturns: [${JSON.stringify(IN_ONE_REPLY)}, {say: Done.}]\nexpect: {changed: [a.txt]}`;
  const cases = loadCases([scratch({ "both.yaml": `${source}\nfiles: {a.txt: "alpha\\n"}` })]);
  await withDefects([IN_REPLY], async (station) => {
    const { breaks } = await runCase(cases[0], station);
    const failsWith = async (lines) => {
      const known = knownIn({ verdicts: { both: "fail" }, breaks: { both: lines } }, "h", () => cases);
      const campaign = await campaignOn(station, scratch(), [IN_ONE_REPLY], { known, shrink: false });
      return [failsCampaign(campaign), failsCampaign(campaign, { baseline: true })];
    };
    expect(await failsWith(breaks)).toEqual([true, false]);
    expect(await failsWith(["exit: the harness exited with 1; expected 0"])).toEqual([true, true]);
  });
}, 120_000);
