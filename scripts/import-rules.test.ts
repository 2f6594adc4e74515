import { expect, test } from "bun:test";
import { importProblems } from "./import-rules.ts";

const exports = { ".": "./src/index.ts", "./src/limits.ts": "./src/limits.ts" };

/** Each file is given as its imports. `own` is what its workspace declares. */
function problemsOf(files, own = []) {
  const sources = Object.entries(files).map(([file, imports]) => [
    `workspaces/${file}`,
    imports.map((specifier) => `import type {\n  X,\n} from "${specifier}";`).join("\n"),
  ]);
  const dependencies = Object.fromEntries(own.map((name) => [name, "*"]));
  const manifests = { case: { exports }, tasks: { exports }, [Object.keys(files)[0].split("/")[0]]: { dependencies } };
  return importProblems({ sources: Object.fromEntries(sources), manifests });
}

test.each([
  [{ "judge/src/a.ts": ["standin/case", "standin/case/src/limits.ts", "node:fs", "bun:ffi"] }, ["@standin/case"]],
  [{ "judge/src/a.ts": ["zod/v4", "@scope/name/deep"] }, ["zod", "@scope/name"]],
  [{ "judge/src/a.ts": ["./x/b.ts"], "judge/src/x/b.ts": ["../c.ts"] }, []],
  [{ "cli/src/a.ts": ["./research/extend.ts"], "cli/src/research/extend.ts": ["standin/tasks"] }, ["@standin/tasks"]],
])("%j is allowed", (files, own) => {
  expect(problemsOf(files, own)).toEqual([]);
});

test.each([
  [{ "judge/src/a.ts": ["standin/case"] }, [], "is not in the manifest of judge"],
  [{ "reference/src/a.ts": ["zod"] }, [], "is not in the manifest of reference"],
  [{ "judge/src/a.ts": [] }, ["zod"], "judge does not import zod"],
  [{ "judge/src/a.ts": ["standin/case/src/rows.ts"] }, ["@standin/case"], "is not among the exports of case"],
  [{ "judge/src/a.ts": ["../../case/src/rows.ts"] }, [], "reaches out of its workspace"],
  [{ "fuzz/src/a.ts": ["standin/tasks"] }, ["@standin/tasks"], "is research"],
  [{ "cli/src/a.ts": ["./research/task/task.ts"] }, [], "is research"],
  [{ "judge/src/a.ts": ["./b.ts"], "judge/src/b.ts": ["./a.ts"] }, [], "a.ts > workspaces/judge/src/b.ts > "],
  [{ "judge/src/x/a.ts": ["../y/b.ts"], "judge/src/y/c.ts": ["../x/d.ts"] }, [], "src/x > workspaces/judge/src/y > "],
])("%j is not", (files, own, reason) => {
  expect(problemsOf(files, own)).toEqual([expect.stringContaining(reason)]);
});
