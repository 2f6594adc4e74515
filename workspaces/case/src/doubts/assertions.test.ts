import { expect, test } from "bun:test";
import { requireAssertions } from "../load-cases.ts";
import { parse, problemsOf } from "../testing/parsing.ts";

const refusalsOf = (keys) => {
  const cases = parse(`title: T\n${/^(runs|terminal)/.test(keys) ? "tags: t" : "prompt: P"}\n${keys}`);
  return problemsOf(() => requireAssertions(cases));
};
const OPTIONAL = "turns: [{ shell: ls, optional: true }]";

test.each([
  ["turns: []", "3:8", "it has no turns"],
  ["runs: [{ prompt: P, turns: [] }]", "3:28", "it has no turns"],
  ["turns: []\ninvariants: [stable-prefix]", "3:8", "it has no turns"],
  ["turns: []\ncontrol: { turns: [{ say: S }] }", "3:8", "it has no turns"],
  ["terminal: [{ type: hi }]\nturns: []", "4:8", "it has no turns"],
  [OPTIONAL, "3:8", "every turn is optional"],
  [`${OPTIONAL}\nsignal: { send: SIGINT, when: { request: 1 }, optional: true }`, "3:8", "every turn is optional"],
  ["turns: [{ say: S }]\nwaive: { script-followed: why }", "4:27", "with this waived"],
  ["turns: [{ say: S, optional: true, request: { user: { matches: '.*' } } }]", "3:63", "this pattern matches"],
  ["turns: []\nexpect: { stdout: { matches: '.*' }, requests: { count: { min: 0 } } }", "4:", ""],
  ["turns: []\nexpect: { requests: { side: { title: { min: 0 } } } }", "", ""],
  ["turns: []\nexpect: { any: [{ exit: 3 }, { verify: test -e a || true }] }", "4:40", "this command ends"],
  ["turns: []\nexpect: { any: [{ exit: 0 }, { exit: nonzero }] }", "4:16", "every exit code"],
])("%j cannot be run", (keys, place, reason) => {
  expect(refusalsOf(keys)).toEqual([expect.stringMatching(`^${place}.* ?this case asserts nothing: ${reason}`)]);
});

test.each([
  "turns: [{ say: S }]",
  "turns: []\nexpect: { exit: 0 }",
  "turns: []\nexpect: { requests: { count: 0 } }",
  "turns: []\nexpect: { files: { a: { matches: '.*' } } }",
  "turns: []\nexpect: { requests: { first: { matches: '.*' } } }",
  "turns: []\nexpect: { stdout: { matches: '.*', contains: x } }",
  "turns: []\nexpect: { verify: test -e a; true }",
  "turns: []\nside: { title: [{ say: S }] }",
  "turns: []\nsignal: { send: SIGINT, when: { file: a } }",
  "terminal: [{ await: ready }]\nturns: []",
  "turns: [{ shell: ls, optional: true, result: x }]",
  "turns: [{ shell: ls, result: x }]\nwaive: { script-followed: why }",
  `${OPTIONAL}\ninvariants: [finishes-or-fails]`,
  "runs: [{ prompt: P, turns: [] }, { prompt: Q, turns: [{ say: S }] }]",
])("%j can", (keys) => {
  expect(refusalsOf(keys)).toEqual([]);
});
