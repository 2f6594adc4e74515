import { expect, test } from "bun:test";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";

const scratch = scratchFolders();

test("old runs are removed, but not the last one, nor one that is still going", () => {
  const finished = Array.from({ length: 12 }, (_, index) => [`.standin/runs/1${index + 10}/results.json`, "{}"]);
  const cwd = scratch({ ...Object.fromEntries(finished), ".standin/runs/100/going.jsonl": "" });
  symlinkSync("runs/110", join(cwd, ".standin/last"));
  const module = JSON.stringify(join(import.meta.dir, "results-folder.ts"));
  expect(Bun.spawnSync([process.execPath, "-e", `require(${module}).makeResultsFolder()`], { cwd }).exitCode).toBe(0);
  const kept = readdirSync(join(cwd, ".standin/runs")).sort();
  expect(kept.slice(0, 3)).toEqual(["100", "110", "113"]);
  expect(kept).toHaveLength(12);
});
