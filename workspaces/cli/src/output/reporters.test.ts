import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { FAILING, PASSING, standin } from "../testing/cli.ts";

const scratch = scratchFolders();

test("in a folder of a repository, a run annotates from its root, adds to the job summary and writes a page", async () => {
  const root = scratch({ ".git/HEAD": "", "agent/cases/bad.yaml": FAILING, "summary.md": "Earlier.\n" });
  const env = { GITHUB_STEP_SUMMARY: join(root, "summary.md") };
  const args = ["run", "--reporter", "github", "--reporter", "html=out/report.html"];
  const { code, stdout } = await standin(join(root, "agent"), args, { env });
  expect(code).toBe(1);
  expect(stdout).toContain(
    "\n::error file=agent/cases/bad.yaml,line=4,col=17,endColumn=17,title=FAIL bad on reference",
  );
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toMatch(/^Earlier\.\n\n# Standin run.*FAIL bad/s);
  expect(readFileSync(join(root, "agent/out/report.html"), "utf8")).toMatch(/^<!doctype html>.*"id":"bad"/s);
});

test("a job summary that cannot be written leaves the exit code alone", async () => {
  const cwd = scratch({ "cases/good.yaml": PASSING });
  const { code, stderr } = await standin(cwd, ["run", "--reporter", "github"], { env: { GITHUB_STEP_SUMMARY: cwd } });
  expect(code).toBe(0);
  expect(stderr).toContain("warning: cannot add to the job summary");
});
