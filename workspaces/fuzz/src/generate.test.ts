import { expect, test } from "bun:test";
import * as fc from "fast-check";
import {
  actionsOf,
  adapterVia,
  ERROR_KINDS,
  FAULT_KINDS,
  LEGAL_FRAMINGS,
  mainTurnsOf,
  parseCase,
  runsOf,
} from "standin/case";
import { isModelled } from "standin/judge";
import { whyNotVia } from "standin/runner";
import { caseOf } from "./case-text.ts";
import { drawn, freshPlans, tidied } from "./generate.ts";
import { mutationsOf, planOf } from "./mutate.ts";
import { disruptionsOf, isSetback, ORDINARY_FILE } from "./plan.ts";
import { shrink } from "./shrink.ts";
import { isAnswer } from "./shrinking/turns.ts";
import { specOf } from "./spec-of.ts";

const ABLE = {
  actions: ["read", "write", "edit", "shell"],
  resume: true,
  damage: true,
  stalls: true,
  retries: true,
  repeatable: true,
  subAgents: "within",
  mcp: ["stdio", "http"],
  hooks: ["prompt", "beforeTool", "afterTool", "stop"],
  denies: ["shell", "read", "write"],
  approvals: ["ask", "read-only"],
  storage: true,
  refuses: true,
  tidy: true,
};
const MEAGRE = { actions: ["shell"], resume: false, damage: false, stalls: false, retries: false, repeatable: false };

const withMutations = (abilities) =>
  freshPlans(abilities).chain((plan) => fc.oneof(fc.constant(plan), mutationsOf(plan, abilities)));
const sample = (arbitrary, numRuns) => fc.sample(fc.noBias(arbitrary), { seed: 1, numRuns });
const actionsIn = (spec) => mainTurnsOf(spec).flatMap(({ turn }) => actionsOf(turn));

test("every plan is a valid case that survives its own text, ends healthy, and is within the model of files", async () => {
  for (const plan of await sample(withMutations(ABLE), 60)) {
    const { control: _control, ...spec } = specOf(plan, true);
    expect(caseOf(specOf(plan, true)).sessions[0].spec).toEqual(spec);
    for (const { turns } of runsOf(spec))
      expect(Object.keys(turns.at(-1)).filter((key) => key !== "optional")).toEqual(["say"]);
    expect(actionsIn(spec).filter(({ action }) => !isModelled(action))).toEqual([]);
  }
});

test("the idle timeout of a stall outlasts the wait for a refusal", () => {
  const timeoutOf = (...turns) => specOf({ files: {}, runs: [{ turns }] }, false).settings.idleTimeout;
  const stall = { say: "Hi.", fault: "stall" };
  expect([timeoutOf(stall), timeoutOf({ fault: "refuse" }, stall)]).toEqual(["1s", "2s"]);
});

test("in a read-only conversation, a question is expected, and refused", () => {
  const runs = [{ turns: [{ shell: "touch a" }] }, { follows: true, turns: [] }];
  const { conversation } = specOf({ files: {}, guards: { approval: "read-only" }, runs }, false, "acp");
  expect(conversation[0].user).toEqual(Array(3).fill({ optional: "refuse" }));
});

test("under ask, no call is drawn that the harness cannot be sent there", async () => {
  const plans = await sample(withMutations({ ...ABLE, via: "acp", notWhenAsking: ["read", "delegate"] }), 60);
  const namesIn = (asks) =>
    plans
      .filter(({ guards }) => (guards?.approval === "ask") === asks)
      .flatMap((plan) => actionsIn(specOf(plan, false, "acp")).map(({ name }) => name));
  expect([...new Set(namesIn(true))].sort()).toEqual(["edit", "mcp", "shell", "tool", "write"]);
  expect(namesIn(false)).toEqual(expect.arrayContaining(["read", "delegate"]));
});

test("every error, fault, legal framing, finish reason and refusal is drawn", async () => {
  const drawnKinds = new Set((await sample(freshPlans(ABLE), 400)).flatMap(disruptionsOf));
  const wanted = Object.entries({
    error: ERROR_KINDS,
    fault: FAULT_KINDS,
    finish: ["stop", "length", "tool-calls", "filtered", "none"],
    "call barred by": ["a deny rule", "a hook", "want of approval"],
    "workspace folder": ["full", "read-only"],
    framing: LEGAL_FRAMINGS,
  });
  expect(
    wanted.flatMap(([key, kinds]) => kinds.map((kind) => `${key} ${kind}`)).filter((name) => !drawnKinds.has(name)),
  ).toEqual([]);
});

test("nothing is drawn that the harness lacks", async () => {
  const specs = (await sample(withMutations(MEAGRE), 150)).map((plan) => specOf(plan, false));
  expect(specs.filter(({ runs, settings, control, expect }) => runs ?? settings ?? control ?? expect)).toEqual([]);
  expect(JSON.stringify(specs)).not.toMatch(/"(storage|refuse)"/);
  expect(new Set(specs.flatMap(actionsIn).map(({ name }) => name))).toEqual(new Set(["shell", "tool"]));
});

test("no reply is drawn that the harness's requests rule out", async () => {
  const able = { ...ABLE, barred: ["parallel calls", "reused ids"], getsParsed: true };
  const text = JSON.stringify((await sample(withMutations(able), 150)).map((plan) => specOf(plan, false)));
  expect(text.match(/"(calls|id|truncated|not-json)"/g)).toBeNull();
  expect(text).toContain('"wrong-type"');
});

test("a run may have more setbacks than a usual budget of retries, each of them alone, and time for them", async () => {
  const specs = (await sample(freshPlans(ABLE), 60)).map((plan) => specOf(plan, false));
  const lone = ({ turns = [] }) => turns.filter((turn, index) => isSetback(turn) && !isSetback(turns[index - 1] ?? {}));
  const long = specs.filter((spec) => lone(spec).length > 10);
  expect(long).not.toBeEmpty();
  expect(long.filter(({ timeout }) => !timeout)).toEqual([]);
});

test("under a stop hook that objects, anything may follow the rejected answer, and none of it is owed", async () => {
  const guards = { hooks: { stop: "exit 2" } };
  const [answer, read] = [{ say: "Done." }, { read: "a.txt" }];
  const plan = { files: {}, runs: [{ turns: [read, answer, read, answer, { error: "auth" }] }] };
  expect(tidied(plan).runs[0].turns).toEqual([read, read, { error: "auth" }]);
  const { turns } = specOf(tidied({ ...plan, guards }), false);
  expect(turns.slice(0, 4)).toEqual([read, answer, { ...read, optional: true }, { error: "auth", optional: true }]);

  const runs = (await sample(freshPlans({ ...MEAGRE, hooks: ["stop"] }), 150)).flatMap((each) => each.runs);
  const later = runs.flatMap(({ turns }) => turns.filter((_, index) => turns.slice(0, index).some(isAnswer)));
  expect(later.flatMap(Object.keys)).toEqual(expect.arrayContaining(["shell", "error", "fault"]));
});

test("a seed gives one plan, and another seed another", async () => {
  const [first, again, other] = await Promise.all([5, 5, 6].map((seed) => drawn(freshPlans(ABLE), seed)));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

const given = (yaml) =>
  planOf(parseCase({ id: "c", file: "c.yaml", root: ".", source: `title: T\nprompt: Go.\n${yaml}` })[0]);

test("a mutated case keeps only the checks that the mutation cannot change", () => {
  const plan = given("turns: [{shell: echo a, result: a}, {shell: echo b, result: b}, {say: ok}]\nexpect: {exit: 0}");
  const [first, second] = plan.runs[0].turns;
  const checks = (turns) => {
    const spec = specOf({ ...plan, runs: [{ turns }] }, true);
    return [spec.turns.flatMap(({ result }) => result ?? []), spec.expect];
  };
  expect(checks([first, { ...second, framing: "crlf" }])).toEqual([["a", "b"], { exit: 0 }]);
  expect(checks([first, { error: "server" }, second])).toEqual([["a"], undefined]);
  expect(checks([second, first])).toEqual([[], undefined]);
});

test.each([
  "settings: {maxTurns: 1}\nturns: [{say: a}]",
  "turns: [{shell: a}]",
  "turns: [{say: a, times: 2}]",
  "files: {a.png: x}\nimages: [a.png]\nturns: [{say: a}]",
  "reader: gone\nturns: [{say: a}]",
  "turns: [{shell: a}, {refusal: No.}]",
  "turns: [{shell: a, framing: slow}, {say: a}]",
])("a case that moving its turns would make unfair is left out: %p", (yaml) => expect(given(yaml)).toBeString());

test.each([1, 3])("shrinking keeps just what the failure needs, with %d workers", async (workers) => {
  const noise = { calls: [{ read: "a.txt" }, { shell: "cat b.txt" }], say: "On it." };
  const needed = { calls: [{ read: "a.txt" }, { shell: "echo m1 >> log.txt; exit 3" }], framing: "crlf" };
  const plan = {
    files: { "a.txt": ORDINARY_FILE },
    runs: [{ turns: [noise] }, { turns: [noise, { error: "server" }, noise, needed, noise], damage: "empty" }],
  };
  const stillFails = async (candidate) => /"server".*echo m1/.test(JSON.stringify(candidate));
  expect(await shrink(plan, { stillFails, budget: 100, workers, isOver: () => false, onProgress() {} })).toEqual({
    files: {},
    runs: [{ turns: [{ error: "server" }, { shell: "echo m1 >> log.txt" }] }],
  });
});

test.each(["acp", "terminal"])("via %s every plan can be played in that way, and the user does all", async (via) => {
  const screen = { asking: "y/n", keys: { cancel: ["ctrl-c"], approve: ["enter"], refuse: ["escape"] } };
  const adapter = adapterVia({ name: "a", acp: ["a"], screen }, via);
  const plans = await sample(withMutations({ ...ABLE, damage: false, via }), 80);
  const specs = plans.map((plan) => caseOf(specOf(plan, via === "acp", via)).sessions[0].spec);
  expect(specs.flatMap((spec) => whyNotVia(spec, adapter) ?? [])).toEqual([]);
  expect(plans.flatMap(disruptionsOf)).toEqual(expect.arrayContaining(["cancel", "approve", "refuse"]));
  const moments = plans.flatMap(({ runs }) => runs.flatMap((run) => run.interruption?.during ?? []));
  expect(new Set(moments)).toEqual(new Set(["request", "calls", "command", "reply", "back-off", "question"]));
});

test("a cancel is owed only where nothing could end its prompt sooner", () => {
  const interruption = { send: "cancel", during: "request" };
  const waived = (turns) =>
    Object.keys(specOf({ files: {}, runs: [{ turns, interruption }] }, false, "acp").waive ?? {});
  expect(waived([{ read: "a.txt" }])).toEqual([]);
  expect(waived([{ error: "server" }, { read: "a.txt" }])).toEqual(["script-followed"]);
});

test("a user never acts beside a sub-agent that works apart from the prompt", async () => {
  const plans = await sample(withMutations({ ...ABLE, via: "acp", subAgents: "apart", denies: ["shell"] }), 80);
  const texts = plans
    .map((plan) => JSON.stringify(specOf(plan, false, "acp")))
    .filter((text) => /"delegate"/.test(text));
  expect(texts).not.toBeEmpty();
  expect(texts.filter((text) => text.includes('"user"'))).toEqual([]);
});
