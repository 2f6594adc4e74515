import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadCases } from "../load-cases.ts";
import { PLAIN, parse } from "../testing/parsing.ts";
import { doubtsAbout } from "./doubts.ts";

/** Each doubt as the text that it points at, and its message. */
const doubtsOf = (source) =>
  doubtsAbout(parse(source)).map(({ span, message }) => {
    return `${source.split("\n")[span.line - 1].slice(span.column - 1, span.endColumn - 1)} | ${message}`;
  });
const expecting = (text) => `${PLAIN}expect: ${text}\n`;
const playing = (turns, more = "") => `title: T\nprompt: Find the heron.\nturns: ${turns}\n${more}`;
const EDIT = "[{ edit: { path: a, old: one, new: two } }, { say: S }]";

test.each([
  [PLAIN, "T | a harness passes this case by taking its turns"],
  [playing("[{ shell: ls, result: x, optional: true }]"), "T | a harness passes this case by taking its turns"],
  ...[".*", "a|", "^", "(done)?$", String.raw`^[\s\S]*$`, "[$^]*"].map((pattern) => [
    expecting(`{ stdout: { matches: '${pattern}' } }`),
    `'${pattern}' | this pattern matches the empty text`,
  ]),
  [expecting("{ requests: { count: { min: 0 } } }"), "{ min: 0 } | nothing is below 0"],
  [expecting("{ any: [{ exit: 0 }, { files: { a: { length: { min: 0 } } } }] }"), "{ min: 0 } | nothing is below 0"],
  [expecting("{ any: [{ exit: 0 }, { exit: nonzero }] }"), "| every exit code meets"],
  [expecting("{ verify: grep a b || true }"), "grep a b || true | this command ends in one that always succeeds"],
  ...["test -e a; echo $?", 'grep a b || echo "not there"'].map((command) => [
    expecting(`{ verify: '${command}' }`),
    "| this command ends in one that always succeeds",
  ]),
  [expecting("{ requests: { last: { after: 50ms } } }"), "50ms | with its 100 ms of slack"],
  [playing("[{ shell: echo hi }, { say: S, request: { contains: hi } }]"), 'hi | an earlier call holds "hi"'],
  [
    playing("[{ read: b }, { say: S }]", "files: { b: heron }\nexpect: { requests: { last: { contains: heron } } }"),
    'heron | the prompt holds "heron"',
  ],
  [playing(EDIT, "files: { a: one two }\nexpect: { files: { a: { contains: two } } }"), "| the fixture meets this"],
  [expecting("{ files: { a: { exists: false } } }"), "false | this expects something not to happen"],
  [expecting("{ any: [{ changed: [] }] }"), "[] | this expects something not to happen"],
  [expecting("{ files: { json: { lacks: x } } }"), "x | this expects something not to happen"],
  [`${expecting("{ exit: 0 }")}control: { title: Again }`, "{ title: Again } | this control is the same as its case"],
  [`${expecting("{ exit: 0 }")}control: { turns: [], expect: null }`, "| this control asserts nothing"],
  [`${PLAIN}each: { a: { n: 1 }, b: { n: 2 } }`, "T | a harness passes this case by taking its turns"],
])("%j is doubted", (source, wanted) => {
  expect(doubtsOf(source)).toEqual([expect.stringContaining(wanted)]);
});

test.each([
  expecting("{ exit: 0 }"),
  `${PLAIN}invariants: [stable-prefix]`,
  ...["^$", "^.*$", ".+", "^(?!.*x)", "^a*$"].map((pattern) => expecting(`{ stdout: { matches: '${pattern}' } }`)),
  expecting("{ requests: { count: { min: 0, max: 2 } } }"),
  expecting("{ stdout: { json: { lacks: x, matches: '', range: { min: 0 } } } }"),
  expecting("{ files: { lacks: x, matches: '', none: y } }"),
  expecting("{ verify: 'test -e a || exit 1; true' }"),
  expecting("{ verify: grep -q true }"),
  ...["test -e a; true", "test -e a\necho done", "test -e a # || true"].map((command) =>
    expecting(JSON.stringify({ verify: command })),
  ),
  ...["echo a | cmp - b", 'test ax = "$(cat b; echo x)"', 'sh -ec "test -e a; echo x"'].map((command) =>
    expecting(`{ verify: '${command}' }`),
  ),
  expecting("{ requests: { first: { contains: P } } }"),
  playing("[{ shell: echo hi }, { say: S, request: { results: { contains: hi } } }]"),
  playing(EDIT, "files: { a: one }\nexpect: { files: { a: two } }"),
  `${expecting("{ stdout: { lacks: x } }")}control: { turns: [{ say: x }], expect: { stdout: { contains: x } } }`,
])("%j is not", (source) => {
  expect(doubtsOf(source)).toEqual([]);
});

test("no shipped case is doubted", () => {
  const cases = loadCases([join(import.meta.dir, "../../../../cases")]);
  expect(cases.length).toBeGreaterThan(500);
  expect(doubtsAbout(cases).map(({ file, message }) => `${file}: ${message}`)).toEqual([]);
});
