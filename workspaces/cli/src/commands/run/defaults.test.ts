import { expect, test } from "bun:test";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { PASSING, run, standin, start } from "../../testing/cli.ts";

const folderOf = scratchFolders();

/** The side turn is never used, which fails the case. */
const FAILING_DEFAULTS = "# Shared.\nside:\n  compaction: [{ say: Never asked for. }]\n";
const WANTS_FIXTURE = PASSING.replace("exit: 0", "files: { a: shared }");

test("a failure points into the defaults in each report, and in a replay without the files", async () => {
  const cwd = folderOf({ "cases/_defaults.yaml": FAILING_DEFAULTS, "cases/x/a.yaml": PASSING });
  const reporters = ["list", "github", "junit"].flatMap((name) => ["--reporter", `${name}=${name}`]);
  const { results } = await run(cwd, [...reporters, "--out", "out"]);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(results).toMatchObject([{ file: "cases/x/a.yaml", failures: [{ file: "cases/_defaults.yaml", line: 3 }] }]);
  expect(read("github")).toContain("::error file=cases/_defaults.yaml,line=3,");
  expect(read("junit")).toContain('file="cases/_defaults.yaml" line="3"');
  rmSync(join(cwd, "cases"), { recursive: true });
  for (const text of [read("list"), (await standin(cwd, ["replay", results[0].trace])).stdout])
    expect(text).toMatch(/--> cases\/_defaults.yaml:3:16\n[ |\n]+3 \| {3}compaction: \[\{ say: Never asked for/);
});

test("--watch sees defaults appear above the watched folder", async () => {
  const cwd = folderOf({ "cases/x/y/a.yaml": WANTS_FIXTURE });
  const { child, ended, says } = start(cwd, ["run", "cases/x/y", "--watch"]);
  try {
    await says(/FAIL.*Watching/s);
    writeFileSync(join(cwd, "cases/_defaults.yaml"), "files: { a: shared }");
    await says(/FAIL.*\] ok /s);
  } finally {
    child.kill("SIGINT");
  }
  expect((await ended).code).toBe(130);
});
