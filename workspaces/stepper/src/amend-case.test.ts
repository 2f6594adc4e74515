import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCases, parseCase } from "standin/case";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { amendCase } from "./amend-case.ts";

const folderOf = scratchFolders();
const ERROR = { type: "error", kind: "server" };
const FAULT = { type: "fault", fault: { kind: "close", at: "start" } };

/** Each use is the turn that was due, and what was done instead. */
function amended(yaml, uses, { row = 0, run = 0 } = {}) {
  const original = parseCase({ id: "c", file: "c.yaml", root: ".", source: `title: A case\n${yaml}` })[row];
  const log = uses.map(([turn, change], index) => ({ request: index + 1, ordinal: index + 1, run, turn, change }));
  const { testCase, pathOf } = amendCase(original, log, "c-live.yaml");
  return { ...testCase, spec: testCase.sessions[0].spec, pathOf, original };
}

test("a fault is a broken copy before the turn, without its checks, and one more request is expected", () => {
  const { spec, pathOf } = amended(
    "prompt: Go.\nturns: [{ shell: ls, result: a }, { say: Hi. }]\nexpect: { requests: { count: 2 } }",
    [[0, FAULT]],
  );
  expect(spec.turns).toEqual([{ shell: "ls", fault: FAULT.fault }, { shell: "ls", result: "a" }, { say: "Hi." }]);
  expect(spec.expect).toEqual({ requests: { count: 3 } });
  expect([pathOf(1), pathOf(2, ["turns", 0]), pathOf(3, ["turns", 1])].map((path) => path[1])).toEqual([0, 1, 2]);
});

test("a fault may come between the turns of an anyOrder", () => {
  const { spec } = amended("prompt: Go.\nturns: [{ anyOrder: [read: a, read: b] }, { say: Hi. }]", [[0], [1, ERROR]]);
  expect(spec.turns).toEqual([{ read: "a" }, { error: "server" }, { read: "b" }, { say: "Hi." }]);
});

test("comments, and values as they were typed, are kept", () => {
  const { source } = amended(
    "# Why.\nfiles: { a: { hex: 636166e9 }, b: 3.10 }\nprompt: Go.\nturns:\n  - say: Hi. # Greets.\n",
    [[0, ERROR]],
  );
  expect(source).toBe(
    "title: A case\n# Why.\nfiles: { a: { hex: 636166e9 }, b: 3.10 }\nprompt: Go.\nturns:\n  # Added in a live session.\n  - error: server\n  - say: Hi. # Greets.\n",
  );
});

test.each([
  ["3", [{ shell: "ls" }, { error: "server" }, { shell: "ls", times: 2 }]],
  ["forever", [{ shell: "ls" }, { error: "server" }, { shell: "ls", times: "forever", optional: true }]],
])("a turn with times: %s is split where it was interrupted", (times, turns) => {
  expect(amended(`prompt: Go.\nturns: [{ shell: ls, times: ${times} }]`, [[0], [0, ERROR]]).spec.turns).toEqual(turns);
});

test("an edit takes the turn's place, or past the end is added", () => {
  const edit = (say) => ({ type: "edit", yaml: `say: ${say}\n` });
  const { spec } = amended("prompt: Go.\nturns: [{ shell: ls }]", [
    [0, edit("One.")],
    [1, edit("Two.")],
  ]);
  expect(spec.turns).toEqual([{ say: "One." }, { say: "Two." }]);
});

test("an edit that is no valid turn is refused", () => {
  expect(() => amended("prompt: Go.\nturns: [{ say: Hi. }]", [[0, { type: "edit", yaml: "sya: x" }]])).toThrow(/sya/);
});

test("only the row that was played is kept, even where it holds the turns", () => {
  const yaml =
    'prompt: "Go {{n}}."\nturns: "{{script}}"\neach:\n  a: { n: 1, script: [{ say: A. }] }\n  b: { n: 2, script: [{ say: B. }] }';
  const { id, spec } = amended(yaml, [[0, ERROR]], { row: 1 });
  expect([id, spec.prompt, spec.turns]).toEqual(["c-live#b", "Go 2.", [{ error: "server" }, { say: "B." }]]);
});

test("controls stay as they were, whether they inherit the turns or share them", () => {
  const yaml =
    "prompt: Go.\nturns: &t [{ say: Hi. }]\nexpect: { requests: { count: 1 } }\ncontrol: [{ prompt: Other. }, { turns: *t }]";
  const { spec, sessions, original } = amended(yaml, [
    [0, ERROR],
    [0, { type: "signal", signal: "SIGINT" }],
  ]);
  expect(spec.signal).toEqual({ send: "SIGINT", when: { request: 2 } });
  expect(sessions.slice(1).map((session) => session.spec)).toEqual(
    original.sessions.slice(1).map((session) => session.spec),
  );
});

test("a change goes into its own run", () => {
  const { spec } = amended(
    "runs:\n  - { prompt: A., turns: [{ say: A. }] }\n  - prompt: B.\n    turns: [{ say: B. }]",
    [[0, ERROR]],
    { run: 1 },
  );
  expect(spec.runs.map(({ turns }) => turns)).toEqual([[{ say: "A." }], [{ error: "server" }, { say: "B." }]]);
});

test("a case that is saved from a live session keeps its defaults, in its control too", () => {
  const cwd = folderOf({
    "_defaults.yaml": "timeout: 5s\nfiles: { a: shared }",
    "a.yaml": "title: T\nprompt: Hi.\nturns: [{ say: Hello. }]\ncontrol: { prompt: Other. }",
  });
  const held = { request: 1, ordinal: 1, run: 0, turn: 0, change: { type: "gave-up", heldMs: 2000 } };
  const { testCase } = amendCase(loadCases([cwd])[0], [held], join(cwd, "b.yaml"));
  writeFileSync(testCase.file, testCase.source);
  for (const { sessions } of [testCase, ...loadCases([testCase.file])])
    expect(sessions.map(({ spec }) => `${spec.timeout} ${spec.files.a}`)).toEqual(["7s shared", "5s shared"]);
});
