import { expect, test } from "bun:test";
import { difference } from "./difference.ts";
import { paint } from "./line.ts";

const long = "日".repeat(500_000);

test.each([
  ["a lost carriage return", "one\r\ntwo\r\n", "one\r\ntwo\n", ["  one\\r\\n", "- two\\r\\n", "+ two\\n", "     ^"]],
  ["a lost last line end", "a\n", "a", ["- a\\n", "+ a", "   ^"]],
  ["a trailing space", "a", "a ", ["- a", "+ a\\x20", "   ^"]],
  ["an escaped line end", "a\n", "a\\n", ["- a\\n", "+ a\\\\n", "   ^"]],
  ["an inserted line", "a\nc\n", "a\nb\nc\n", ["  a\\n", "+ b\\n"]],
  ["an emptied file", "a\n", "", ["- a\\n", "+ (empty)"]],
  ["a decomposed accent", "caf\u00e9", "cafe\u0301", ["- caf\\u{e9}", "+ cafe\\u{301}", "     ^"]],
  ["characters that share their first bytes", "a日", "a旦", ["- a日", "+ a旦", "   ^"]],
  ["two stretches", "a\nb\nc\n", "x\nb\ny\n", ["- a\\n", "+ x\\n", "  b\\n", "- c\\n", "+ y\\n"]],
  ["stretches far apart", "a\n1\n2\n", "x\n1\n2\ny\n", ["- a\\n", "+ x\\n", "  …", "  2\\n", "+ y\\n"]],
  ["a short stretch whole", "a\n", `a\n${"x\n".repeat(9)}`, ["  a\\n", ...Array(9).fill("+ x\\n")]],
  ["many stretches", "a\nb\n".repeat(20), "x\nb\n".repeat(20), ["- a\\n", "+ x\\n", "  … and more differences"]],
  ["many lines", "", "x\n".repeat(1e5), ["- (empty)", ...Array(4).fill("+ x\\n"), "+ … many more lines"]],
  [
    "a very long line",
    `${long}a${long}`,
    `${long}b${long}`,
    ["- …日日日日a日日日日…", "+ …日日日日b日日日日…", "           ^"],
  ],
])("shows %s", (_, expected, actual, lines) => {
  const shown = paint(difference(Buffer.from(expected), Buffer.from(actual), 22), { colour: false });
  expect(shown).toBe(`${lines.join("\n")}\n`);
});
