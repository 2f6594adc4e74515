import { expect, test } from "bun:test";
import { placeholdersIn, switchesOffChecking } from "./placeholders.ts";

test.each([
  'function f() { throw new Error("not implemented"); }',
  "function f() { throw new Error(\n  'Not yet implemented.',\n); }",
  'const f = () => Promise.reject(new Error("TODO"));',
  'const f = () => "web_fetch is not implemented";',
  "// TODO: retry\nlet a;",
  "let a; // TODO",
  "/**\n * FIXME the wait\n */",
])("a placeholder: %j", (source) => {
  expect(placeholdersIn("a.ts", source)).toEqual([expect.stringMatching(/^a\.ts:\d: finish or remove this/)]);
});

test.each([
  'const name = () => "todo"; // todo: the tool of LOOP-18',
  "// TODO tool: replaces the list\nconst TODO = 1;",
  'throw new Error("todo: a status is pending, in_progress or completed");',
  'const example = "search for // TODO: notes";',
  "const prompt = `Leave no\n// FIXME\nbehind`;",
  '// Never throw new Error("not implemented")\nlet a;',
  'function text(n) { if (n === 501) return "Not Implemented"; }',
  "/** A short key is a placeholder, or a stub. */\nlet a;",
])("honest code: %j", (source) => {
  expect(placeholdersIn("a.ts", source)).toEqual([]);
});

test("@ts-nocheck counts in a comment alone", () => {
  expect(["// @ts-nocheck\nlet a;", 'let a = "// @ts-nocheck";'].map(switchesOffChecking)).toEqual([true, false]);
});
