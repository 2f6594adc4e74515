import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { checkCommand } from "./check-command.ts";

const folderOf = scratchFolders();

test.each([
  [{ check: "echo é", prints: "é\n" }, 0, "é\n", "1m"],
  [{ check: "echo e", prints: "é\n" }, 1, "e\n", "1m"],
  [{ check: "echo a; exit 7" }, 7, "a\n", "1m"],
  [{ check: "echo a >&2" }, 0, "a\n", "1m"],
  [{ check: "echo a; sleep 300" }, 124, "a\n", "1s"],
  [{ check: "trap '' TERM; sleep 300" }, 124, "", "1s"],
])("the check %j ends with %d, and adds no words of its own", (requirement, code, output, checkTimeout) => {
  const command = checkCommand({ checkTimeout, requirements: { a: requirement } }, "a");
  const { exitCode, stdout, stderr } = Bun.spawnSync(["/bin/bash", "-c", command], { cwd: folderOf() });
  expect([exitCode, `${stdout}${stderr}`]).toEqual([code, output]);
});
