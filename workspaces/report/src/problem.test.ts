import { expect, test } from "bun:test";
import { renderProblem } from "./problem.ts";
import { view } from "./testing/results.ts";

function lines(source, [line, column, endLine, endColumn], message = "wrong") {
  const problem = { file: "/project/a.yaml", source, span: { line, column, endLine, endColumn }, message };
  return renderProblem(problem, { ...view, width: 40 })
    .trimEnd()
    .split("\n");
}

test("a problem points into its file", () => {
  expect(lines("title: x\r\nturms: []\r\n", [2, 1, 2, 6], "unknown key\nDid you mean turns?")).toEqual([
    "error: unknown key",
    " --> a.yaml:2:1",
    "  |",
    "2 | turms: []",
    "  | ^^^^^",
    "  Did you mean turns?",
  ]);
});

test("carets line up after wide and escaped characters", () => {
  expect(lines("日本\t: 語x", [1, 6, 1, 7]).slice(3)).toEqual(["1 | 日本\\t: 語x", "  |         ^^"]);
});

test("a long line is cut around the span", () => {
  expect(lines(`${"a".repeat(1e6)}HERE${"b".repeat(1e6)}`, [1, 1e6 + 1, 1, 1e6 + 5]).slice(3)).toEqual([
    `1 | …${"a".repeat(27)}HEREbbb…`,
    `  | ${" ".repeat(28)}^^^^`,
  ]);
});

test("a block is underlined as a whole, without the line that follows it", () => {
  expect(lines("a:\n  b: 1\n  cc: 22\nd: 3\n", [2, 3, 4, 1]).slice(3)).toEqual([
    "2 |   b: 1",
    "3 |   cc: 22",
    "  |   ^^^^^^",
  ]);
});

test("a long block shows its start", () => {
  expect(lines("- a\n".repeat(99), [8, 1, 99, 4]).slice(3)).toEqual([
    " 8 | - a",
    " 9 | - a",
    "10 | - a",
    "11 | - a",
    "   | …",
    "   | ^^^",
  ]);
});

test("a span past the end, or none, leaves the place alone", () => {
  expect(lines("a", [7, 1, 7, 2])).toEqual(["error: wrong", " --> a.yaml:7:1"]);
  expect(renderProblem({ file: "/project-b/a.yaml", message: "gone" }, view)).toBe(
    "error: gone\n --> /project-b/a.yaml\n",
  );
});
