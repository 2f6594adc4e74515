import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { OWN_PROCESS, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();

test("a campaign on the reference finds nothing, and leaves only its corpus", async () => {
  const cwd = folderOf();
  const { code } = await standin(cwd, ["fuzz", "--seed", "7", "--runs", "1", "--out", "out"], OWN_PROCESS);
  expect([code, readdirSync(`${cwd}/out`)]).toEqual([0, [".corpus"]]);
});
