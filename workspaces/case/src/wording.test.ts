import { expect, test } from "bun:test";
import { PLAIN, parse, problemsOf } from "./testing/parsing.ts";

/** The wording is golden: `bun test -u` rewrites it. Every source must be refused. */
function refusals(sources) {
  const told = sources.map((source) => [source.replace(PLAIN, "… "), problemsOf(() => parse(source))]);
  expect(told.filter(([, problems]) => problems.length === 0)).toEqual([]);
  return told.map(([source, problems]) => [source.replaceAll("\n", " ⏎ "), ...problems].join("\n    ")).join("\n");
}

const withKeys = (...lines) => refusals(lines.map((line) => PLAIN + line));
const withTurns = (...turns) => refusals(turns.map((turn) => `title: T\nprompt: P\nturns: [${turn}]`));

test("a misspelt key gets its place and the nearest valid one, and nothing else", () => {
  expect(problemsOf(() => parse("title: T\nprompt: P\nturms: []"))).toEqual([
    '3:1 unknown key "turms"; the nearest valid one is "turns"',
  ]);
});

test("a mistake that rows and controls share is told once", () => {
  const source = `${PLAIN}each: { a: { x: 1 }, b: { x: 2 } }\ncontrol: { prompt: Q }\nlevel: 1`;
  expect(problemsOf(() => parse(source))).toHaveLength(1);
});

test("broken YAML", () => {
  expect(
    refusals([
      "",
      "- a",
      "title: T\n\tprompt: P",
      "title: a: b",
      `${PLAIN}title: U`,
      `${PLAIN}---\ntitle: U`,
      `${PLAIN}setup: {{name}}`,
      `${PLAIN}setup: *.txt`,
      `${PLAIN}expect:\n  verify: ! grep a b`,
      `${PLAIN}setup: !!str a`,
      `${PLAIN}env: { __proto__: a }`,
      "a: &a [*a]",
    ]),
  ).toMatchSnapshot();
});

test("keys and values", () => {
  expect(
    withKeys(
      "expect: { stdout: { contain: a } }",
      "expect: { any: [{ exti: 0 }] }",
      "settings: { approval: readonly }",
      "contol: { prompt: Q }",
      "timeout: 30",
      "timeout: 0s",
      "timeout: 1000h",
      "expect: { exit: 256 }",
      "expect: { exit: zero }",
      "expect: { stdout: { matches: '(' } }",
      "expect: { requests: { count: { min: 2, max: 1 } } }",
      "expect: { requests: { first: hello } }",
      "expect: { sameAs: control }",
      "signal: { send: SIGINT, when: { file: a, request: 1 } }",
      'setup: "a\\0b"',
      "waive: { terminate: why }",
      "runs: [{ prompt: P, turns: [] }]",
    ),
  ).toMatchSnapshot();
});

test("matchers that would check nothing", () => {
  expect(
    withKeys(
      "expect: {}",
      "expect:",
      "expect: { stdout: }",
      "expect: { stdout: {} }",
      'expect: { stdout: { contains: "" } }',
      "expect: { stdout: { lacks: [] } }",
      "expect: { files: {} }",
      "expect: { any: [] }",
      "expect: { requests: { every: { user: { length: {} } } } }",
      "expect: { files: { a: { exists: false, lacks: b } } }",
      "expect: { screen: { contains: a } }",
    ),
  ).toMatchSnapshot();
});

test("paths at which the bench could see nothing", () => {
  expect(
    withKeys(
      "expect: { files: { ../a: { exists: false } } }",
      "expect: { any: [{ files: { /a: { exists: false } } }] }",
      'expect: { files: { "{{home}}/../../a": b } }',
      'expect: { files: { "{{sessions}}": { exists: false } } }',
      'expect: { changed: [a, "{{home}}/b", c] }',
      "expect: { changed: [.git/config] }",
      "cwd: ..",
      "signal: { send: SIGINT, when: { file: /tmp/a } }",
      "control: { prompt: null, terminal: [{ await: { file: ../a } }] }",
    ),
  ).toMatchSnapshot();
  const fine = `${PLAIN}expect: { changed: [.gitignore, "{{outside}}/a"], files: { .git/HEAD: a, "{{home}}/a": b } }`;
  expect(problemsOf(() => parse(fine))).toEqual([]);
});

test("fixtures", () => {
  const files = [
    "../a: x",
    "a/../../b: x",
    "/a: x",
    '"{{home}}/a": x',
    "a/: x",
    "a: x, ./a: y",
    "a: { symlink: .. }, a/b: x",
    "a: { hardlink: ../b }",
    "a: { text: x, hex: 00 }",
    "a: { hex: abc }",
    "a: { text: x, mode: 0755 }",
    'a: { symlink: b, mode: "755" }',
    "a: { text: xx, repeat: 99999999 }",
  ];
  expect(
    withKeys(...files.map((entry) => `files: { ${entry} }`), "home: { ../a: x }", "outside: { ../a: x }"),
  ).toMatchSnapshot();
});

test("rows and controls", () => {
  expect(
    withKeys(
      "each: {}",
      "each: { a/b: { x: 1 } }",
      "each: { a: 1 }",
      "each: { a: { x: 1 }, b: { y: 2 } }",
      "each: { a: { home: 1 } }",
      'each: { a: { x: [1] } }\nsetup: "echo {{x}}"',
      'each: { a: { x: ../up } }\nfiles: { "{{x}}": b }',
      "control: {}",
      "control: []",
      "control: { control: { prompt: Q } }",
      "control: { turns: null }",
      "control: { prompt: null, terminal: [{ type: hello }, { await: hell }] }",
    ),
  ).toMatchSnapshot();
});

test("turns", () => {
  expect(
    withTurns(
      "{}",
      "hello",
      "{ read: a, shell: b }",
      "{ say: a, result: b }",
      "{ error: server, say: a }",
      "{ error: ratelimit }",
      "{ edit: { path: a, old: b } }",
      "{ calls: [{ id: a }] }",
      "{ say: a, fault: { kind: close, at: mid-call } }",
      "{ say: a, times: 0 }",
      "{ say: a, times: forever }, { say: b }",
    ),
  ).toMatchSnapshot();
});
