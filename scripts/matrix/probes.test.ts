import { expect, test } from "bun:test";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../testing/scratch.ts";
import { probesFor, withProbes } from "./probes.ts";

const scratch = scratchFolders();
const INPUTS = [0, 1, 2, 3];

function outcomeOf(source, input) {
  try {
    return JSON.stringify(new Function("input", `${source}\nreturn f(input);`)(input));
  } catch (error) {
    return `throws ${error.name}`;
  }
}

test.each([
  ["a test", "if (n > 2) return 1;", "if (n >= 2) return 1;", [2]],
  ["a branch", "if (n === 1) seen.push(1);", "if (n === 1) seen.pop();", [1]],
  ["a branch that becomes a block", "if (n === 1) return 1;", "if (n === 1) { seen.pop(); }", [1]],
  ["a guard that goes", "if (n === 3) return 1;", "", [3]],
  ["a guard that comes", "", "if (n === 0) return 1;", [0]],
  ["a guard with an else", "", "if (n === 0) return 1; else return 2;", INPUTS],
  ["a block's last statement", "if (n > 1) { seen.push(1); }", "if (n > 1) { seen.push(1); seen.pop(); }", [2, 3]],
  ["a statement after a return", "if (n) return; seen.push(1);", "if (n) return; seen.push(1); seen.pop();", [0]],
  ["a test with an effect", "if (seen.push(n) > 9) return;", "", INPUTS],
  ["a value with an effect", "if (n) return seen.push(1) * 0;", "if (n) return 0;", [1, 2, 3]],
  [
    "a callback with an effect",
    "const add = () => seen.push(1); [1].some(add);",
    "const add = () => seen.push(1); true;",
    INPUTS,
  ],
  ["a pattern that remembers", 'const p = /a/g; if (!p.test("a")) return;', "const p = /a/g;", INPUTS],
  ["a value that throws", "if (n > 9) return;", "if (n > 9 || (n === 2 && seen.no.such)) return;", [2]],
  ["a list that is made anew", 'return "abc".split("").slice(0, n);', 'return "abc".split("").slice(0, n % 3);', [3]],
  ["a list that is shared", "const own = seen; own.push(1);", "const own = [...seen]; own.push(1);", INPUTS],
  ["a property", "return { a: n };", "return { a: n % 3 };", [3]],
  ["a key", "if (n) return { a: n };", "if (n) return { b: n };", [1, 2, 3]],
  ["a target", "let a, b; [a] = [n]; return [a, b];", "let a, b; [b] = [n]; return [a, b];", INPUTS],
  [
    "a hoisted function",
    "return g(n); function g(a) { return a; }",
    "return g(n); function g(_, a) { return a; }",
    INPUTS,
  ],
])("the probes for %s disturb nothing, and fire wherever the mutant differs", (_, old, changed, firing) => {
  const [before, after] = [old, changed].map((body) => `function f(n) { const seen = [7]; ${body} return seen; }`);
  const log = join(scratch(), "log");
  const probed = withProbes(before, probesFor({ before, after, mutant: 1 }), log);
  const fired = INPUTS.filter((input) => {
    rmSync(log, { force: true });
    expect(outcomeOf(probed, input)).toBe(outcomeOf(before, input));
    return existsSync(log);
  });
  expect(fired).toEqual(firing);
  expect(fired).toEqual(expect.arrayContaining(INPUTS.filter((n) => outcomeOf(before, n) !== outcomeOf(after, n))));
});

test.each([
  ['import { a, b } from "x";', 0],
  ['import { b as a } from "x";', 2],
  ['import { a } from "y";', 2],
  ['import { a } from "x"; import "y";', 1],
])("an import that becomes %s gets %d probes", (after, count) => {
  const probes = probesFor({ before: 'import { a } from "x";', after, mutant: 1 });
  expect(probes.flatMap(({ text }) => text.match(/\$probe/g))).toHaveLength(count);
});
