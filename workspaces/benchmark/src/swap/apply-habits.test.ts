import { expect, test } from "bun:test";
import { join } from "node:path";
import { actionsOf, caseSchema, loadCases, parseCase, runsOf, spanAt } from "standin/case";
import { applyHabits } from "./apply-habits.ts";
import { executorSchema } from "./executor.ts";

const caseOf = (source) => parseCase({ id: "a", root: "/cases", file: "/cases/a.yaml", source })[0];
const TURNS = [{ read: "a" }, { read: "b" }, { shell: "true" }, { say: "Done." }];
const play = (habits, keys = {}) =>
  applyHabits(caseOf(JSON.stringify({ title: "A", prompt: "Go.", turns: TURNS, ...keys })), habits);
const turnsOf = ({ testCase }, session = 0) => testCase.sessions[session].spec.turns;
const write = (path) => ({ write: { path, content: "x" } });

test("independent calls are joined", () => {
  expect(turnsOf(play({ calls: "parallel" }))).toEqual([{ calls: TURNS.slice(0, 2) }, ...TURNS.slice(2)]);
  expect(turnsOf(play({ calls: "parallel" }, { turns: [write("a"), write("b"), { read: "a" }] }))).toEqual([
    { calls: [write("a"), write("b")] },
    { read: "a" },
  ]);
});

test.each([
  ["a read of what was written", [write("a"), { read: "a" }]],
  ["another spelling of a path", [write("a"), { read: "b/../a" }]],
  ["a file in place of a folder", [write("a"), write("a/b")]],
  ["a search after a change", [write("a"), { grep: "x" }]],
  ["shell commands", [{ shell: "touch a" }, { shell: "touch b" }]],
  ["a turn with a request matcher", [{ read: "a" }, { read: "b", request: { contains: "x" } }]],
  ["a broken reply and its retry", [{ read: "a", fault: "reset" }, { read: "b" }]],
  ["files that may be linked", [{ shell: "ln a b" }, write("a"), { read: "b" }]],
])("calls stay apart: %s", (_, turns) => {
  expect(play({ calls: "parallel" }, { turns }).leftOut).toEqual({ calls: "has no turn for it" });
});

test("split calls keep their text and request matcher on the first, and identical ones stay together", () => {
  const opening = { say: "Both.", request: { contains: "Go" } };
  const twice = { calls: [{ read: "c" }, { read: "c" }] };
  const played = play({ calls: "single" }, { turns: [{ ...opening, calls: TURNS.slice(0, 2) }, twice] });
  expect(turnsOf(played)).toEqual([{ ...opening, read: "a" }, { read: "b" }, twice]);
});

test("calls stay together after a raw one, which may start a sub-agent", () => {
  const turns = [{ calls: [{ tool: { name: "task" } }, { read: "a" }] }, { say: "From the sub-agent." }];
  expect(play({ calls: "single" }, { turns }).applied).toEqual([]);
});

test("added steps all differ, come first, and take over what is asked of the first request", () => {
  const request = { system: { contains: "x" } };
  const turns = turnsOf(play({ steps: 160 }, { turns: [{ shell: "true", request }, { say: "Done." }] }));
  expect(new Set(turns.map(({ shell }) => shell)).size).toBe(160);
  expect([turns[0].request, ...turns.slice(-2)]).toEqual([request, { shell: "true" }, { say: "Done." }]);
});

test("a broken turn is left as it is, and a repeated one gets no id", () => {
  const turns = [{ read: "a", fault: "close" }, { read: "a", times: 2 }, { read: "b" }];
  const played = play({ text: true, reasoning: true, ids: "counter", framing: "crlf" }, { turns });
  expect(turnsOf(played)).toEqual([
    turns[0],
    { ...turns[1], framing: "crlf" },
    { read: "b", say: "Moving on to part 2.", think: "Weighing up move 2.", id: "call_0", framing: "crlf" },
  ]);
});

test.each(["counter", "short", "uuid", "long"])("%s ids are legal, and unique over all runs", (ids) => {
  const run = { prompt: "Go.", turns: TURNS };
  const { spec } = play({ ids }, { prompt: undefined, turns: undefined, runs: [run, run] }).testCase.sessions[0];
  const all = runsOf(spec).flatMap(({ turns }) => turns.flatMap(({ id }) => id ?? []));
  expect(new Set(all.filter((id) => /^[\w-]{1,40}$/.test(id))).size).toBe(6);
});

test.each([
  ["counts or times its requests", { calls: "parallel" }, { expect: { requests: { count: 4 } } }],
  ["sends a signal", { calls: "parallel" }, { signal: { send: "SIGINT", when: { request: 2 } } }],
  ["has permissions or hooks", { steps: 160 }, { settings: { approval: "ask" } }],
  ["has a limit, or compaction", { steps: 160 }, { settings: { maxTurns: 9 } }],
  ["has a limit, or compaction", { text: true }, { control: { settings: { contextWindow: 900 } } }],
  ["configures the harness directly", { steps: 160 }, { files: { ".agent/config.json": "{}" } }],
  ["depends on time", { steps: 160 }, { timeout: "5s" }],
  ["uses no shell", { steps: 160 }, { turns: [{ say: "Hi." }] }],
  ["searches the history or the output", { steps: 160 }, { expect: { requests: { last: { contains: "code 0" } } } }],
  ["matches the exact output", { text: true }, { expect: { stdout: "Done.\n" } }],
  ["searches for words that the habit adds", { text: true }, { expect: { stdout: { contains: "part" } } }],
  [
    "matches a request's exact form",
    { reasoning: true },
    { expect: { requests: { last: { body: { lacks: "zz" } } } } },
  ],
  ["chooses call ids", { ids: "counter" }, { turns: [{ read: "a", id: "call_1" }, { read: "b" }] }],
  ["has invariants that go easy on chosen ids", { ids: "uuid" }, { invariants: ["calls-run-once"] }],
  ["compares whole sessions", { ids: "uuid" }, { expect: { snapshot: true } }],
])("a habit is left out where the case %s", (reason, habits, keys) => {
  expect(play(habits).applied).toEqual(Object.keys(habits));
  const played = play({ ...habits, framing: "crlf" }, keys);
  expect([played.applied, Object.values(played.leftOut)]).toEqual([["framing"], [reason]]);
});

test("a control meets the habit too", () => {
  expect(turnsOf(play({ steps: 30 }, { control: { prompt: "Other." } }), 1)).toHaveLength(30);
});

test.each([
  [{ calls: "parallel", steps: 6, text: true }],
  [{ calls: "single", reasoning: true, ids: "short", framing: "crlf" }],
])(
  "under %j the suite stays valid, and each matcher keeps its place in its file",
  (habits) => {
    const matchersOf = ({ spec, positions }) =>
      runsOf(spec).flatMap(({ turns, path }) =>
        turns.flatMap((turn, n) => {
          const at = (matcher, ...keys) =>
            matcher === undefined ? [] : [[matcher, spanAt(positions, [...path, "turns", n, ...keys])]];
          return [
            ...at(turn.request, "request"),
            ...actionsOf(turn).flatMap((it) => at(it.action.result, ...it.path, "result")),
          ];
        }),
      );
    const suite = loadCases(["loop", "files"].map((name) => join(import.meta.dir, "../../../../cases", name)));
    const played = suite.map((written) => [written, applyHabits(written, habits)]);
    expect(played.filter(([, { applied }]) => applied.includes("calls")).length).toBeGreaterThan(5);
    for (const [written, { testCase }] of played) {
      expect(testCase.sessions.map(matchersOf)).toEqual(written.sessions.map(matchersOf));
      for (const { spec } of testCase.sessions) expect(caseSchema.safeParse(spec).error).toBeUndefined();
    }
  },
  60_000,
);

test("no profile may make every reply slow", () => {
  const accepts = (framing) => executorSchema.safeParse({ habits: { framing } }).success;
  expect(["gzip", "slow"].map(accepts)).toEqual([true, false]);
});
