import { expect, test } from "bun:test";
import { actionsOf, parseCase } from "standin/case";
import { caseOf } from "./case-text.ts";
import { AS_WRITTEN } from "./variants/draw.ts";
import { joined } from "./variants/one-reply.ts";
import { samplerOf } from "./variants/sampler.ts";
import { subjectOf } from "./variants/subject.ts";
import { differencesIn, variantOf } from "./variants/variant.ts";
import { planFor, shrinkVariant, specToVary } from "./varying.ts";

function subjectIn(keys) {
  const [testCase] = parseCase({ id: "c", file: "c.yaml", root: ".", source: `title: T\n${keys}` });
  return subjectOf(testCase, specToVary(testCase));
}

const FOUR = subjectIn("prompt: P\nturns: [anyOrder: [read: a, read: b, read: c, read: d], say: S]").subject;
const readsIn = ({ spec }) => spec.turns.flatMap(actionsOf).flatMap(({ action }) => action.read ?? []);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const ALL_JUMPS = [0, 1].flatMap((b) => [0, 1, 2].flatMap((c) => [0, 1, 2, 3].map((d) => [0, b, c, d])));

test("a variant moves, joins, frames and disturbs the turns, and says so", () => {
  const variant = variantOf(FOUR, {
    jumps: [[0, 0, 2, 0]],
    joins: [[0, 0, 0, 1]],
    framings: [[3, 5]],
    faults: [[0, 2]],
  });
  expect(variant.spec.turns).toEqual([
    { read: "c" },
    { error: "server" },
    { read: "a" },
    { calls: [{ read: "b" }, { read: "d" }], framing: "crlf" },
    { say: "S" },
  ]);
  expect(differencesIn(variant)).toEqual([
    "c passes as written, and fails when",
    "- turn 3 (read c, line 3) comes before turn 1 (read a, line 3) and turn 2 (read b, line 3)",
    "- turn 2 (read b, line 3) and turn 4 (read d, line 3) come in one reply",
    "- turn 4 (read d, line 3) is sent with the framing crlf",
    "- the request for turn 1 (read a, line 3) is first answered with error: server",
  ]);
});

test("each variant is a valid case with all the checks, also in runs, conversations and sub-agents", async () => {
  const pair = (name) => `anyOrder: [{ read: ${name}1, result: ${name}1 }, { read: ${name}2, result: ${name}2 }]`;
  const helper = (name) => `delegate: { prompt: ${name}, turns: [${pair(name)}, say: S] }`;
  const { subject } = subjectIn(`runs:
  - { prompt: P, turns: [anyOrder: [${helper("x")}, ${helper("y")}, read: z], say: S], expect: { exit: 0 } }
  - conversation: [{ prompt: Q, turns: [${pair("q")}, say: S], expect: { ends: done } }]`);
  const checksIn = (spec) =>
    JSON.stringify(spec)
      .match(/"read":"\w+"(,"result":"\w+")?|"expect":\{.*?\}/g)
      .sort();
  const next = samplerOf([subject]);
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const { spec, changes } = await next(seed);
    expect(checksIn(caseOf(spec).sessions[0].spec)).toEqual(checksIn(subject.spec));
    for (const { disruption, path } of changes)
      seen.add(`${disruption} ${path.findLast((step, at) => at < path.length - 2 && typeof step === "string")}`);
  }
  for (const place of ["runs", "conversation", "delegate"])
    expect([...seen]).toContainValues([`another order in c ${place}`, `joined turns in c ${place}`]);
});

test.each([
  ["d before b", (order) => order.indexOf("d") < order.indexOf("b")],
  ["a right after c", (order) => order.includes("ca")],
  ["b last", (order) => order.endsWith("b")],
])("a failure with %s is shrunk from every order to a nearest one, and to nothing else", async (_, isBad) => {
  const fails = (variant) => isBad(readsIn(variant).join(""));
  const noise = {
    faults: [[1, 1]],
    framings: [
      [0, 0],
      [4, 3],
    ],
    joins: [[1, 1, 0, 1]],
  };
  const failing = ALL_JUMPS.map((jumps) => variantOf(FOUR, { ...noise, jumps: [jumps] })).filter(fails);
  const nearest = Math.min(...failing.map(({ draw }) => sum(draw.jumps[0])));
  const search = { stillFails: async ({ variant }) => fails(variant), budget: 60, workers: 2, isOver: () => false };
  for (const start of failing) {
    const { jumps, ...rest } = (await shrinkVariant(planFor(start), { ...search, onProgress() {} })).variant.draw;
    expect([sum(jumps[0]), rest]).toEqual([nearest, { faults: [], framings: [], joins: [[0, 0, 0, 0]] }]);
  }
});

test("a variation that an expectation rules out is left out, and named", async () => {
  const { subject, withheld } = subjectIn(
    "prompt: P\nturns: [anyOrder: [read: a, read: b], say: S]\nexpect: { requests: { count: 3 } }",
  );
  expect(withheld).toEqual([
    "no calls in one reply, because of line 4: it counts the requests",
    "no faults, because of line 4: it counts the requests",
  ]);
  const next = samplerOf([subject]);
  for (let seed = 0; seed < 20; seed++) expect((await next(seed)).spec.turns).toHaveLength(3);
});

test("a control that the case is compared with stays as written, and any other is dropped", () => {
  const specWith = (expectation) => {
    const { subject } = subjectIn(`prompt: P\nturns: [say: S]\nexpect: { ${expectation} }\ncontrol: { umask: "077" }`);
    return caseOf(variantOf(subject, { ...AS_WRITTEN, framings: [[0, 5]] }).spec).sessions.map(
      ({ spec }) => spec.turns,
    );
  };
  expect(specWith("sameAs: control")).toEqual([[{ say: "S", framing: "crlf" }], [{ say: "S" }]]);
  expect(specWith("exit: 0")).toHaveLength(1);
});

const edit = (old) => ({ edit: { path: "src/a.txt", old, new: "n" } });

test.each([
  [edit("x"), edit("y"), true],
  [{ shell: "echo $((1+1)) >> log" }, { shell: "echo b >> log" }, true],
  [{ shell: "ls 2>/dev/null" }, { shell: "date > /dev/null" }, true],
  [{ say: "S", read: "a" }, { shell: "touch b.txt" }, true],
  [{ read: "a" }, { say: "S", read: "b" }, false],
  [edit("x"), { shell: "echo b >> ./src/a.txt" }, false],
  [{ write: { path: "Makefile", content: "" } }, { shell: "cat Makefile" }, false],
  [{ shell: "expr $(cat n) + 1 > n" }, { shell: "expr $(cat n) + 2 > n" }, false],
  [{ shell: "git add a" }, { shell: "git add b" }, false],
  [{ read: "a" }, { read: "a", result: "x" }, false],
  [{ read: "a" }, { read: "b", mangle: "truncated" }, false],
  [{ read: "a", times: 2 }, { read: "b" }, false],
  [{ read: "a" }, { error: "server" }, false],
])("%j and %j in one reply: %p", (first, second, may) => {
  expect(joined(first, second) !== undefined).toBe(may);
});
