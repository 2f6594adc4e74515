import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { PASSING, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();

test("--crossings lists the pairs that the cases leave out, which set the exit code only with --strict", async () => {
  const retried = "title: T\nsettings: { output: json }\nprompt: Go.\nturns: [error: server, say: Hi.]\n";
  const cwd = folderOf({ "cases/a.yaml": retried, "cases/b.yaml": `${retried.replace("server", "auth")}args: [-x]` });
  const plain = await standin(cwd, ["check", "--crossings"]);
  expect(plain.stdout).toMatch(/^Pairs of features that can interact: \d+\. With a portable case: 1\.\n/);
  expect(plain.stdout).toContain("Pairs whose cases are not portable\n  json-output  error:lasting\n");
  expect([plain.code, (await standin(cwd, ["check", "--crossings", "--strict"])).code]).toEqual([0, 1]);
});

test("a case that cannot fail is a warning, which sets the exit code only with --strict", async () => {
  const cwd = folderOf({ "cases/a.yaml": PASSING.replace("exit: 0", "stdout: { matches: .* }") });
  const [plain, strict] = await Promise.all([standin(cwd, ["check"]), standin(cwd, ["check", "--strict"])]);
  expect([plain.code, strict.code, plain.stdout]).toEqual([0, 1, "1 case, 1 warning\n"]);
  expect(plain.stderr).toMatch(/^warning: this pattern matches the empty text.*\n --> cases\/a.yaml:4:30\n/);
});
