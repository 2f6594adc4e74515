import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { sizeOf } from "./size.ts";

const folderOf = scratchFolders();

test("only a candidate's own source counts, without blank lines", () => {
  const others = ["src/a.test.ts", "src/a.d.ts", "tests/a.ts", "node_modules/a/a.js", "dist/a.js", ".x/a.ts", "A.md"];
  const files = { "src/main.ts": "a\n\n  \r\nb", "src/tools/latest.ts": "c\n", "src/empty.ts": "\n" };
  expect(sizeOf(folderOf({ ...files, ...Object.fromEntries(others.map((path) => [path, "x\n"])) }))).toEqual({
    lines: 3,
    modules: 2,
  });
});

test("a folder without source has no size", () => {
  expect(sizeOf(folderOf({ agent: "\x7fELF" }))).toBeUndefined();
});
