import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { parse as parseYaml, stringify } from "yaml";
import { damaged, holds, mistyped } from "../../../scripts/testing/properties.ts";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { loadAdapter } from "./load-adapter.ts";
import { actionsOf, runsOf } from "./long-forms.ts";
import { InvalidInput } from "./problem.ts";
import { parse, specOf } from "./testing/parsing.ts";
import { parseMapping } from "./yaml/parse.ts";
import { plainValue } from "./yaml/tree.ts";

const CASE = `title: Everything at once
each: { one: { word: heron, size: 2 }, two: { word: otter, size: 3 } }
files:
  a.txt: &text |
    {{word}}
  b/c.bin: { hex: 00ff, repeat: "{{size}}", mode: "755" }
  d.json: { json: { a: [1] } }
  e: { hardlink: a.txt }
settings: { approval: ask, deny: [{ shell: rm }], mcp: { notes: { tools: { ping: { result: pong, repeat: 2 } } } } }
web: { /guide: { body: *text, repeat: 2 } }
timeout: 5s
side: { compaction: [{ say: Short. }] }
runs:
  - prompt: Go.
    turns:
      - &edit { edit: { path: a.txt, old: "{{word}}", new: b }, result: { matches: "^ok" } }
      - { <<: *edit, fault: { kind: close, at: mid-call }, times: 2 }
      - calls: [{ shell: ls }, { tool: { name: x, arguments: { a: 1 } } }]
      - { when: { user: { contains: [a, b] } }, error: { kind: server, retryAfter: 1s } }
    signal: { send: SIGINT, when: { file: started } }
    expect: { any: [{ exit: [0, 1] }, { files: { a.txt: { length: { max: 4 } } } }], changed: [a.txt] }
  - { resume: true, terminal: [{ type: hi }, { await: { request: 1 } }], turns: [], expect: { screen: there } }
control: [{ settings: { approval: null } }, { timeout: 1s }]
`;
const ADAPTER = {
  name: "mine",
  command: ["node", "{{root}}/a.js", "{{args}}", "{{prompt}}"],
  home: { "a.json": { url: "{{url}}" }, "b.txt": "b" },
  tools: { read: { name: "cat", arguments: { path: "{{path|quote}}" } }, glob: null },
  settings: { approval: { all: { args: ["-y"] } }, maxTurns: { files: { "c.toml": { turns: "{{value}}" } } } },
  side: [{ kind: "compaction", body: "Summarise", headers: { a: "b" } }],
};
const SIGNS = [
  ..."\t\n\r :,-?#&*!|>%@`'\"\\[]{}\0\uFEFF🦦",
  "\n---\n",
  "\n...\n",
  "{{word}}",
  "*edit",
  "&text ",
  "<<: ",
  "null",
];

/** Loading may end in one way but success: with problems that each have words, and a place in the file. */
function loadsOrRefuses(source, load) {
  try {
    load();
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    expect(error.problems).not.toEqual([]);
    const lines = source.split("\n");
    for (const { span, message } of error.problems) {
      expect(message).toMatch(/^[^\n]*\w/);
      expect(message).not.toMatch(/\[object |missing key "undefined"/);
      expect(span.column).toBeWithin(1, lines[span.line - 1].length + 2);
      expect(span.endLine).toBeWithin(span.line, lines.length + 1);
    }
  }
}

const plan = (source) =>
  parse(source).flatMap(({ sessions }) =>
    sessions.flatMap(({ spec }) => runsOf(spec).flatMap(({ turns }) => turns.flatMap(actionsOf))),
  );

test("a mistyped case is read, or refused at a place in it", async () => {
  expect(plan(CASE)).toHaveLength(24);
  await holds(120, [mistyped(CASE, SIGNS)], (source) => loadsOrRefuses(source, () => plan(source)));
});

test("a case with odd values is read, or refused at a place in it", async () => {
  const sources = damaged(parseYaml(CASE, { merge: true })).map((data) => JSON.stringify(data, null, 1));
  await holds(100, [sources], (source) => loadsOrRefuses(source, () => plan(source)));
});

const folderOf = scratchFolders();

test("an adapter with odd values is read, or refused at a place in it", async () => {
  const load = (source) => loadAdapter(`${folderOf({ "a.yaml": source })}/a.yaml`);
  expect(load(stringify(ADAPTER))).toMatchObject(ADAPTER);
  await holds(150, [damaged(ADAPTER).map((data) => JSON.stringify(data))], (source) =>
    loadsOrRefuses(source, () => load(source)),
  );
});

const style = fc.record({
  collectionStyle: fc.constantFrom("block", "flow"),
  defaultStringType: fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_LITERAL"),
  indent: fc.constantFrom(2, 4),
  directives: fc.boolean(),
});

test("in any style, values are read as the YAML library reads them", async () => {
  const plain = fc.jsonValue({ maxDepth: 3 }).filter((value) => !/"(__proto__|<<)":/.test(JSON.stringify(value)));
  await holds(150, [plain, style], (value, options) => {
    const source = stringify({ first: value, second: value }, { ...options, defaultKeyType: "QUOTE_DOUBLE" });
    expect(plainValue(parseMapping({ file: "a.yaml", source }))).toEqual(parseYaml(source));
  });
});

test("a word without quotes stays as it was typed where text is wanted", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."0179.exo_+-"), minLength: 1 }).filter((text) => text !== "-");
  await holds(150, [word], (typed) => {
    expect(specOf(`title: T\nprompt: P\nturns:\n  - say: ${typed}\n`).turns).toEqual([{ say: typed }]);
  });
});
