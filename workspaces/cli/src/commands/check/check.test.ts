import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { PASSING, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();

test("a case that cannot fail is a warning, which sets the exit code only with --strict", async () => {
  const cwd = folderOf({ "cases/a.yaml": PASSING.replace("exit: 0", "stdout: { matches: .* }") });
  const [plain, strict] = await Promise.all([standin(cwd, ["check"]), standin(cwd, ["check", "--strict"])]);
  expect([plain.code, strict.code, plain.stdout]).toEqual([0, 1, "1 case, 1 warning\n"]);
  expect(plain.stderr).toMatch(/^warning: this pattern matches the empty text.*\n --> cases\/a.yaml:4:30\n/);
});
