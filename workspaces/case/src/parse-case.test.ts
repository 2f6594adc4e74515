import { expect, test } from "bun:test";
import { runsOf } from "./long-forms.ts";
import { fill } from "./placeholders.ts";
import { spanAt } from "./position.ts";
import { fixtureBytes } from "./schema/fixture.ts";
import { PLAIN, parse, problemsOf, specOf } from "./testing/parsing.ts";

test("a case has its category, level and tags", () => {
  expect(parse(PLAIN)).toMatchObject([{ id: "group/name", category: "group", title: "T", level: "must", tags: [] }]);
  expect(parse(`${PLAIN}level: should\ntags: slow`)).toMatchObject([{ level: "should", tags: ["slow"] }]);
});

test("every value keeps its position, and a missing one has that of the value around it", () => {
  const [{ positions }] = parse(`${PLAIN}expect:\n  files:\n    a/b.txt: { contains: xyz }\n`)[0].sessions;
  const path = ["expect", "files", "a/b.txt"];
  expect(spanAt(positions, [...path, "contains"])).toEqual({ line: 6, column: 26, endLine: 6, endColumn: 29 });
  expect(spanAt(positions, [...path, "lacks"])).toEqual({ line: 6, column: 14, endLine: 6, endColumn: 31 });
});

test.each(["2", "3.10", "636166e9", "007", "0x1F", "1e3", "true", "null", "~", ".inf", "12345678901234567890123"])(
  "where text is wanted, %s is taken as typed",
  (typed) => {
    const spec = specOf(
      `title: T\nprompt: ${typed}\nfiles:\n  ${typed}: ${typed}\nturns:\n  - say: ${typed}\n` +
        `expect:\n  stdout: { contains: [${typed}], lacks: ${typed} }\n  stderr: ${typed}`,
    );
    expect(spec).toMatchObject({ prompt: typed, files: { [typed]: typed }, turns: [{ say: typed }] });
    expect(spec.expect).toEqual({ stdout: { contains: [typed], lacks: typed }, stderr: typed });
  },
);

test("where JSON is wanted, a scalar keeps its type", () => {
  const { expect: wanted } = specOf(`${PLAIN}expect: { stdout: { json: { a: 3.10, b: true, c: null, d: "2" } } }`);
  expect(wanted.stdout.json).toEqual({ a: 3.1, b: true, c: null, d: "2" });
});

test("each row is a case, and a whole placeholder keeps its type", () => {
  const cases = parse(`
title: Exit {{code}}
each:
  one: { code: 1, version: 3.10, calls: [{ shell: a }] }
  two: { code: 2, version: "{{code}}", calls: [{ read: b }] }
files: { "v{{code}}.txt": "{{version}} {{other}} {x} {{workspace}}" }
prompt: "{{version}}"
turns: [{ calls: "{{calls}}" }]
expect: { exit: "{{code}}" }`);
  expect(cases.map(({ id, title }) => [id, title])).toEqual([
    ["group/name#one", "Exit 1"],
    ["group/name#two", "Exit 2"],
  ]);
  expect(cases[0].sessions[0].spec).toMatchObject({
    files: { "v1.txt": "3.10 {{other}} {x} {{workspace}}" },
    prompt: "3.10",
    turns: [{ calls: [{ shell: "a" }] }],
    expect: { exit: 1 },
  });
  expect(cases[1].sessions[0].spec.prompt).toBe("{{code}}");
});

test("placeholders are filled once, and other braces stay", () => {
  const values = { a: "{{b}} $&", b: 2 };
  expect(fill(["{{a}}!", "{{b}}", "{{ b }}", "{{constructor}}"], values)).toEqual([
    "{{b}} $&!",
    2,
    "{{ b }}",
    "{{constructor}}",
  ]);
});

test("a control replaces keys, merges settings and removes what is null", () => {
  const [{ sessions }] = parse(`${PLAIN}
files: { a: A }
env: { X: x }
settings: { approval: ask, retries: 1, maxTurns: 2 }
control: { files: { b: B }, env: null, settings: { approval: all, retries: null } }`);
  expect(sessions.map(({ label }) => label)).toEqual(["case", "control"]);
  expect(sessions[0].spec.settings).toEqual({ approval: "ask", retries: 1, maxTurns: 2 });
  expect(sessions[1].spec).toEqual({ ...specOf(PLAIN), files: { b: "B" }, settings: { approval: "all", maxTurns: 2 } });
});

test("controls are numbered, and one may have runs where its case has turns", () => {
  const [{ sessions }] = parse(`${PLAIN}control: [{ prompt: Q }, { runs: [{ prompt: R, turns: [] }] }]`);
  expect(sessions.map(({ label, spec }) => [label, runsOf(spec)[0].prompt])).toEqual([
    ["case", "P"],
    ["control 1", "Q"],
    ["control 2", "R"],
  ]);
});

test("a run adds to its case's settings and arguments", () => {
  const runs = runsOf(
    specOf(`title: T\ntimeout: 1.5s\nargs: [a]\nsettings: { retries: 1, approval: ask }
runs: [{ prompt: P, turns: [] }, { prompt: Q, turns: [], args: [b], settings: { retries: 0 } }]`),
  );
  expect(runs).toMatchObject([
    { args: ["a"], settings: { retries: 1, approval: "ask" }, timeoutMs: 1500, path: ["runs", 0] },
    { args: ["a", "b"], settings: { retries: 0, approval: "ask" }, timeoutMs: 1500, path: ["runs", 1] },
  ]);
  expect(runsOf(specOf(PLAIN))[0].timeoutMs).toBe(30_000);
});

test("anchors and merges work", () => {
  const { turns } = specOf("title: T\nprompt: P\nturns: [&a { say: S, times: 2 }, { <<: *a, times: 3 }]");
  expect(turns[1]).toEqual({ say: "S", times: 3 });
});

test.each([
  ["{ hex: 61 e9 0a }", "61e90a"],
  ["{ hex: 0010 }", "0010"],
  ["{ text: é, repeat: 2 }", "c3a9c3a9"],
  ['{ text: "", repeat: 3 }', ""],
  ["{ json: 1 }", "310a"],
])("the fixture %s has the bytes %p", (fixture, bytes) => {
  expect(fixtureBytes(specOf(`${PLAIN}files: { a: ${fixture} }`).files.a).toString("hex")).toBe(bytes);
});

const QUITS = "{ prompt: P, turns: [say: S], user: [quit]";

test.each([
  [`${PLAIN}reader: gone\nexpect: { stdout: S }`, "nobody reads stdout"],
  [`${PLAIN}reader: late\nsignal: { send: SIGINT, when: { output: S } }`, "output comes too late"],
  [`title: T\nconversation: [${QUITS} }, { prompt: Q, turns: [say: S] }]`, "nothing can follow quit"],
  [`title: T\nconversation: [${QUITS}, expect: { ends: done } }]`, "nobody sees this prompt end"],
  ["title: T\nprompt: P\nturns: [{ say: S, fault: { kind: garbage, at: after-finish } }]", "after the finish"],
  ["title: T\nprompt: P\nturns: [{ refusal: R, shell: ls }]", "a refusal takes the place"],
  [`${PLAIN}images: [a.png]`, 'there is no fixture "a.png"'],
  ["title: T\nconversation: [{ prompt: P, images: [a.png], turns: [say: S] }]", 'there is no fixture "a.png"'],
  ["title: T\nfiles: { a.png: A }\nstdin: P\nimages: [a.png]\nturns: [say: S]", "images go with a prompt"],
  ["title: T\nprompt: P\nturns: [{ say: S, request: { images: [pixels: 48 by 32] } }]", "the width and the height"],
])("what could not be staged is refused: %j", (source, words) => {
  expect(problemsOf(() => parse(source))).toEqual([expect.stringContaining(words)]);
});
