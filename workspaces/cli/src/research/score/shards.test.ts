import { expect, test } from "bun:test";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mergeShards } from "standin/engine";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING, run } from "../../testing/cli.ts";

const scratch = scratchFolders();
const CASES = { "cases/a.yaml": PASSING, "cases/b.yaml": FAILING, "cases/c.yaml": `${PASSING}needs: wings` };

const runShard = (cwd, shard, ...args) => run(cwd, ["--shard", shard, "--out", `shard-${shard[0]}`, ...args]);

test("shards from separate checkouts merge into the whole run, empty and unsupported ones too", async () => {
  const checkouts = [1, 2, 3, 4].map(() => scratch(CASES));
  const shards = await Promise.all(checkouts.map((cwd, index) => runShard(cwd, `${index + 1}/4`)));
  expect(shards).toMatchObject([
    { code: 0, verdicts: { a: "pass" } },
    { code: 1, verdicts: { b: "fail" } },
    { code: 0, stderr: expect.stringContaining("shard 3/4 has no supported case") },
    { code: 0, results: [], stderr: expect.stringContaining("shard 4/4 has no case") },
  ]);
  const gathered = scratch();
  const folders = checkouts.map((cwd, index) => {
    renameSync(join(cwd, `shard-${index + 1}`), join(gathered, `${index}`));
    return join(gathered, `${index}`);
  });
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
  const resplit = join(gathered, "resplit");
  cpSync(folders[0], resplit, { recursive: true });
  const stored = JSON.parse(readFileSync(join(resplit, "results.json"), "utf8"));
  stored.run.shard.index = 2;
  writeFileSync(join(resplit, "results.json"), JSON.stringify(stored));
  expect(() => mergeShards([folders[0], resplit])).toThrow("a is in two shards");
  rmSync(join(folders[0], "a.reference.jsonl"));
  expect(mergeShards(folders).results[0].verdict).toBe("error");
});

test("shards of other cases, harnesses or counts are not merged", async () => {
  const [first, ...others] = [CASES, { ...CASES, "cases/b.yaml": PASSING }, CASES, CASES].map(scratch);
  await Promise.all([
    runShard(first, "8/9"),
    runShard(others[0], "7/9"),
    runShard(others[1], "7/9", "--harness", "noop"),
    runShard(others[2], "7/8"),
  ]);
  for (const [index, reason] of ["other cases", "other harnesses", "another number of shards"].entries())
    expect(() => mergeShards([join(first, "shard-8"), join(others[index], "shard-7")])).toThrow(reason);
});

test("a shard updates its own part of a baseline, and is held to that part", async () => {
  const cwd = scratch(CASES);
  for (const shard of ["1/2", "2/2"]) expect((await runShard(cwd, shard, "--baseline", "--update")).code).toBe(0);
  const { verdicts } = JSON.parse(readFileSync(join(cwd, "snapshots/baselines/reference.json"), "utf8"));
  expect(verdicts).toEqual({ a: "pass", b: "fail", c: "unsupported" });
  writeFileSync(join(cwd, "cases/a.yaml"), FAILING);
  const shards = await Promise.all(["1/2", "2/2"].map((shard) => runShard(cwd, shard, "--baseline")));
  expect(shards.map(({ code }) => code)).toEqual([1, 0]);
  expect(mergeShards([join(cwd, "shard-2")]).results).toMatchObject([{ verdict: "fail", baseline: "fail" }]);
});

test.each([["0/2"], ["3/2"], ["1"], ["1/2", "--last-failed"], ["1/2", "--watch"]].map((args) => [args]))(
  "--shard %j is bad usage",
  async (args) => {
    expect(await run(scratch(CASES), ["--shard", ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--shard"),
    });
  },
);

test("a run starts with what took longest in the last one", async () => {
  const slow = PASSING.replace("[{", "[{ shell: sleep 1 }, {");
  const cwd = scratch({ "cases/z.yaml": slow });
  await run(cwd);
  const file = join(cwd, ".standin/durations.json");
  expect(JSON.parse(readFileSync(file, "utf8")).durations["reference z"]).toBeGreaterThan(1000);
  writeFileSync(file, JSON.stringify({ format: 1, durations: { "reference z": 9000, "reference b": 8000 } }));
  for (const id of ["a", "b", "z"]) writeFileSync(join(cwd, `cases/${id}.yaml`), FAILING);
  expect((await run(cwd, ["-j2", "--bail"])).results.map((result) => result.case)).toEqual(["b", "z"]);
});
