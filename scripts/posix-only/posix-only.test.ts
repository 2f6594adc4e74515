import { expect } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { requires } from "../testing/requires.ts";
import { scratchFolders } from "../testing/scratch.ts";

const ROOT = join(import.meta.dir, "../..");
const STANDIN = [process.execPath, join(ROOT, "workspaces/cli/src/main.ts")];
const test = requires("bwrap", "perl", "git");
const folderOf = scratchFolders();

async function posixOnly(cwd, command) {
  const child = Bun.spawn([join(import.meta.dir, "run"), ...command], { cwd, stderr: "pipe" });
  const [code, stdout, stderr] = await Promise.all([child.exited, child.stdout.text(), child.stderr.text()]);
  return { code, output: stdout + stderr };
}

test("the tools of Linux are hidden, and wc and sed behave as BSD's", async () => {
  const script = "command -v setsid flock timeout sha256sum bwrap; ls /proc; echo | wc -l; sed -i p a";
  const { output } = await posixOnly(folderOf({ a: "a\n" }), ["sh", "-c", script]);
  expect(output).toBe("self\n       1\nsed: not portable: -i\n");
});

test("without them, cases with a terminal, a process tree or a count pass, and what needs Linux is unsupported", async () => {
  const shipped = [
    "interactive/ctrl-c-ends-a-command",
    "loop/identical-calls-each-run",
    "shell/job-kill-ends-the-whole-tree",
    "shell/reading-stdin-ends-at-once",
    "shell/children-end-with-the-harness",
  ].map((id) => join(ROOT, `cases/${id}.yaml`));
  const { code, output } = await posixOnly(folderOf(), [...STANDIN, "run", ...shipped, "--sandbox", "none"]);
  expect(output).toContain("the case needs Linux");
  expect([code, output]).toEqual([0, expect.stringContaining("4 passed, 1 unsupported")]);
});

test("leftovers that cannot be seen are not taken for none", async () => {
  const cwd = folderOf({ "a.yaml": "title: T\nprompt: P\nturns: [{ say: Done. }]\nexpect: { leftovers: 0 }" });
  const { output } = await posixOnly(cwd, [...STANDIN, "run", "a.yaml", "--sandbox", "none"]);
  expect(output).toContain("leftovers can be counted only on Linux");
});

test("a task is proved without them", async () => {
  const cwd = folderOf({ "a.yaml": readFileSync(join(ROOT, "workspaces/benchmark/tasks/finish-merge.yaml"), "utf8") });
  const { code, output } = await posixOnly(cwd, [...STANDIN, "check", "a.yaml", "--sandbox", "none"]);
  expect([code, output]).toEqual([0, expect.stringContaining("1 task, no problems")]);
});
