import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { actionsOf, adapterVia, BODY_FAULTS, ERROR_KINDS, LEGAL_FRAMINGS, parseCase, runsOf } from "standin/case";
import { isModelled } from "standin/judge";
import { whyNotVia } from "standin/runner";
import { caseOf } from "./case-text.ts";
import { drawn, freshPlans } from "./generate.ts";
import { mutationsOf, planOf } from "./mutate.ts";
import { disruptionsOf, ORDINARY_FILE } from "./plan.ts";
import { shrink } from "./shrink.ts";
import { specOf } from "./spec-of.ts";

const ABLE = {
  actions: ["read", "write", "edit", "shell"],
  resume: true,
  damage: true,
  stalls: true,
  retries: true,
  repeatable: true,
};
const MEAGRE = { actions: ["shell"], resume: false, damage: false, stalls: false, retries: false, repeatable: false };

const withMutations = (abilities) =>
  freshPlans(abilities).chain((plan) => fc.oneof(fc.constant(plan), mutationsOf(plan, abilities)));
const sample = (arbitrary, numRuns) => fc.sample(fc.noBias(arbitrary), { seed: 1, numRuns });
const actionsIn = (spec) => runsOf(spec).flatMap(({ turns }) => turns.flatMap(actionsOf));

test("every plan is a valid case that survives its own text, ends healthy, and is within the model of files", async () => {
  for (const plan of await sample(withMutations(ABLE), 60)) {
    const { control: _control, ...spec } = specOf(plan, true);
    expect(caseOf(specOf(plan, true)).sessions[0].spec).toEqual(spec);
    for (const { turns } of runsOf(spec))
      expect(Object.keys(turns.at(-1)).filter((key) => key !== "optional")).toEqual(["say"]);
    expect(actionsIn(spec).filter(({ action }) => !isModelled(action))).toEqual([]);
  }
});

test("every error, fault of a body and legal framing is drawn", async () => {
  const drawnKinds = new Set((await sample(freshPlans(ABLE), 200)).flatMap(disruptionsOf));
  const wanted = Object.entries({
    error: ERROR_KINDS,
    fault: BODY_FAULTS,
    framing: LEGAL_FRAMINGS,
  });
  expect(
    wanted.flatMap(([key, kinds]) => kinds.map((kind) => `${key} ${kind}`)).filter((name) => !drawnKinds.has(name)),
  ).toEqual([]);
});

test("nothing is drawn that the harness lacks", async () => {
  const specs = (await sample(withMutations(MEAGRE), 150)).map((plan) => specOf(plan, false));
  expect(specs.filter(({ runs, settings, control }) => runs ?? settings ?? control)).toEqual([]);
  expect(new Set(specs.flatMap(actionsIn).map(({ name }) => name))).toEqual(new Set(["shell", "tool"]));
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

test.each(["settings: {maxTurns: 1}\nturns: [{say: a}]", "turns: [{shell: a}]", "turns: [{say: a, times: 2}]"])(
  "a case that moving its turns would make unfair is left out: %p",
  (yaml) => expect(given(yaml)).toBeString(),
);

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

test.each(["acp", "terminal"])("via %s every plan can be played in that way, and a user cancels", async (via) => {
  const adapter = adapterVia({ name: "a", acp: ["a"], screen: { keys: { cancel: ["ctrl-c"] } } }, via);
  const plans = await sample(withMutations({ ...ABLE, damage: false, via }), 60);
  for (const plan of plans)
    expect(whyNotVia(caseOf(specOf(plan, via === "acp", via)).sessions[0].spec, adapter)).toBeUndefined();
  expect(plans.flatMap(disruptionsOf)).toContain("cancel");
});
