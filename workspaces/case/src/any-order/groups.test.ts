import { expect, test } from "bun:test";
import { doubtsAbout } from "../doubts/doubts.ts";
import { spanAt } from "../position.ts";
import { parse, problemsOf, specOf } from "../testing/parsing.ts";

const playing = (turns, more = "") => `title: T\nprompt: P\nturns: [${turns}, say: S]\n${more}`;
const GROUP = "anyOrder: [read: a, read: b]";
const TAKES = "{ shell: a, capture: { x: '(.)' } }";
const sub = (turns) => `delegate: { prompt: D, turns: [${turns}, say: S] }`;
const placesIn = (session) => session.anyOrder.map(({ list, first, count }) => `${list.join(".")} ${first}+${count}`);

test("the turns are played as written, and a failure points at the turn's own line", () => {
  const source =
    "title: T\nprompt: P\nturns:\n  - shell: ls\n  - anyOrder:\n      - read: a\n      - read: b\n  - say: S\n";
  const [session] = parse(source)[0].sessions;
  expect(session.spec).toEqual(specOf(playing("shell: ls, read: a, read: b")));
  expect([1, 2, 3].map((index) => spanAt(session.positions, ["turns", index]).line)).toEqual([6, 7, 8]);
  expect(placesIn(session)).toEqual(["turns 1+2"]);
});

test.each([
  [playing(`${GROUP}, ${GROUP}`), ["turns 0+2", "turns 2+2"]],
  [`title: T\nruns: [{ prompt: P, turns: [] }, { prompt: P, turns: [${GROUP}] }]`, ["runs.1.turns 0+2"]],
  [`title: T\nconversation: [{ prompt: P, turns: [${GROUP}] }]`, ["conversation.0.turns 0+2"]],
  [playing(`anyOrder: [read: c, ${sub(GROUP)}]`), ["turns 0+2", "turns.1.delegate.turns 0+2"]],
  [playing(`calls: [read: c, ${sub(GROUP)}]`), ["turns.0.calls.1.delegate.turns 0+2"]],
  [playing('anyOrder: "{{all}}"', "each: { one: { all: [read: a, read: b, read: c] } }"), ["turns 0+3"]],
  [playing(`${TAKES}, anyOrder: [read: "{{x}}", error: server]`), ["turns 1+2"]],
])("%s is taken", (source, places) => {
  expect(placesIn(parse(source)[0].sessions[0])).toEqual(places);
});

test("in a user's data the key is left alone", () => {
  const { turns } = specOf(playing(`tool: { name: t, arguments: { turns: [${GROUP}] } }`));
  expect(turns[0].tool.arguments.turns).toEqual([{ anyOrder: [{ read: "a" }, { read: "b" }] }]);
});

test.each([
  [playing("anyOrder: []"), "anyOrder takes a list of turns"],
  [playing("anyOrder: { read: a }"), "anyOrder takes a list of turns"],
  [playing("anyorder: [read: a]"), 'the nearest valid one is "anyOrder"'],
  [playing(`{ ${GROUP}, times: 2 }`), "anyOrder stands alone; put times on one of its turns"],
  [playing(`anyOrder: [read: c, ${GROUP}]`), "anyOrder cannot hold another"],
  [playing("read: a", `side: { title: [${GROUP}] }`), "only the main turns of a case take anyOrder"],
  [playing("anyOrder: [read: a, reed: b]"), 'unknown key "reed"'],
  [playing("anyOrder: [read: a, say: b]"), "a reply without a call ends the work"],
  [playing("anyOrder: [read: a, { read: b, when: { contains: c } }]"), "a turn with when has no place"],
  [playing("anyOrder: [read: a, { read: b, request: { contains: c } }]"), "depends on the order; use result"],
  [playing("anyOrder: [read: a, { read: b, optional: true }]"), "make all optional, or none"],
  ["title: T\nprompt: P\nturns: [anyOrder: [read: a, { read: b, times: forever }]]", "no turn could follow this one"],
  [playing(`anyOrder: [${TAKES}, read: "{{x}}"]`), "{{x}} is captured by another turn of this anyOrder"],
  [playing(`anyOrder: [${sub(TAKES)}, ${sub('read: "{{x}}"')}]`), "{{x}} is captured by another turn"],
  [playing("anyOrder: [startJob: { name: j, command: c }, stopJob: j]"), 'the job "j" is started by another turn'],
])("%s is refused", (source, message) => {
  expect(problemsOf(() => parse(source))).toEqual([expect.stringContaining(message)]);
});

const WRITE = "write: { path: a, content: c }";
const EDIT = "edit: { path: a, old: o, new: n }";

test.each([
  [GROUP, "control: { files: { a: b } }", []],
  [`anyOrder: [${EDIT}, ${EDIT}, read: b]`, "", []],
  ["anyOrder: [read: a]", "", ["one turn has only one order"]],
  [`anyOrder: [read: a, ${EDIT}]`, "", ["another turn of this anyOrder uses a too"]],
  [`anyOrder: [${WRITE}, ${WRITE}]`, "", ["another turn of this anyOrder uses a too"]],
  [GROUP, "settings: { maxTurns: 2 }", ["this keeps fuzz from varying the order at line 3"]],
  ["read: a", `control: { turns: [${GROUP}] }`, ["fuzz plays a control as written"]],
])("check on %s with %s", (turns, more, warnings) => {
  const doubts = doubtsAbout(parse(playing(turns, `expect: { exit: 0 }\n${more}`)));
  expect(doubts.map(({ message }) => message)).toEqual(warnings.map((text) => expect.stringContaining(text)));
});
