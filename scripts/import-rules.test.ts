import { expect, test } from "bun:test";
import { importProblems } from "./import-rules.ts";

test.each([
  ["workspaces/judge/src/a.ts", 'import { x } from "standin/trace";'],
  ["workspaces/runner/src/slot/a.ts", 'import { x } from "standin/model/server";\nimport { y } from "../b.ts";'],
  ["workspaces/reference/src/a.ts", 'import { x } from "node:fs";'],
  ["workspaces/cli/src/a.ts", 'await import("standin/tui");'],
])("%s may hold %p", (file, source) => {
  expect(importProblems(file, source)).toEqual([]);
});

test.each([
  ["workspaces/judge/src/a.ts", 'import type {\n  X,\n} from "standin/model";', "not something that judge may import"],
  ["tui/src/a.tsx", 'export * from "standin/runner";', "not something that tui may import"],
  ["workspaces/case/src/a.ts", 'const t = await import("standin/trace");', "not something that case may import"],
  ["workspaces/judge/src/a.ts", 'import "../../model/src/wire.ts";', "reaches out of its workspace"],
  ["workspaces/reference/src/a.ts", 'import { z } from "zod";', "stands alone"],
  ["workspaces/other/src/a.ts", "", "no import rule"],
])("%s may not hold %p", (file, source, reason) => {
  expect(importProblems(file, source)).toEqual([expect.stringContaining(reason)]);
});
