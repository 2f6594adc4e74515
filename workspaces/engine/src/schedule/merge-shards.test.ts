import { expect, test } from "bun:test";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING } from "../testing/cases.ts";
import { harnesses, suites } from "../testing/suite.ts";
import { mergeShards } from "./shards.ts";

const scratch = scratchFolders();
const { enter, run } = suites();
const CASES = { a: PASSING, b: FAILING, c: `${PASSING}needs: wings` };

/** Runs a shard in a checkout of its own, and gives the folder to which its results were then moved. */
async function shardFolder(index, count, { cases = CASES, ...order } = {}) {
  enter(cases);
  await run({ shard: { index, count }, out: "out", ...order });
  const folder = scratch();
  renameSync("out", folder);
  return folder;
}

test("shards from separate checkouts merge into the whole run, empty and unsupported ones too", async () => {
  const folders = [];
  for (const index of [1, 2, 3, 4]) folders.push(await shardFolder(index, 4));
  expect(mergeShards(folders.toReversed())).toMatchObject({
    missing: [],
    run: { notRun: 0 },
    results: [
      { case: "a", verdict: "pass" },
      { case: "b", verdict: "fail", source: FAILING, failures: [{ check: "exit" }] },
      { case: "c", verdict: "unsupported" },
    ],
  });
  expect(mergeShards([folders[0], folders[3]])).toMatchObject({ missing: [2, 3], run: { notRun: 2 } });
  expect(() => mergeShards([folders[0], folders[0]])).toThrow("this is shard 1/4, and so is");
  const resplit = scratch();
  cpSync(folders[0], resplit, { recursive: true });
  const stored = JSON.parse(readFileSync(join(resplit, "results.json"), "utf8"));
  stored.run.shard.index = 2;
  writeFileSync(join(resplit, "results.json"), JSON.stringify(stored));
  expect(() => mergeShards([folders[0], resplit])).toThrow("a is in two shards");
  rmSync(join(folders[0], "a.reference.jsonl"));
  expect(mergeShards(folders).results[0].verdict).toBe("error");
});

test("shards of other cases, harnesses or counts are not merged", async () => {
  const first = await shardFolder(8, 9);
  for (const [reason, other] of [
    ["other cases", await shardFolder(7, 9, { cases: { ...CASES, b: PASSING } })],
    ["other harnesses", await shardFolder(7, 9, { selectors: harnesses("noop") })],
    ["another number of shards", await shardFolder(7, 8)],
  ])
    expect(() => mergeShards([first, other])).toThrow(reason);
});
