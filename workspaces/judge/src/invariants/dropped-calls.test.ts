import { expect, test } from "bun:test";
import { answered, called, complaints, file, record, user } from "../testing/recording.ts";

const SHELL = "{shell: touch heron}";
const TASK = "{tool: {name: task, arguments: {prompt: Count the birds.}}}";
const OTHER_TOOLS = [{ name: "review", description: "" }];
const GIST = "Much was done.";

const after = (turns, more = "") => record(`turns: [${turns}]\n${more}`).turn({ system: "It is 09:59." });
const outcome = (run) => complaints(run.exit().end());
const next = (...texts) => ({ system: "It is 09:59.", messages: texts.map(user) });

test.each([
  ["nothing else", (run) => run.turn(next("Go."))],
  ["a clock in the system text", (run) => run.turn({ system: "It is 10:00." })],
  ["other words in the system text", (run) => run.turn({ system: "It is Monday." })],
  ["a clock in the first message", (run) => run.turn(next("[10:00] Go."))],
  ["a reminder behind the prompt", (run) => run.turn(next("Go.", "Mind the tests."))],
  ["a reminder before the prompt", (run) => run.turn(next("Mind the tests.", "Go."))],
  ["the prompt gone too", (run) => run.turn(next("Carry on."))],
  ["another list of tools", (run) => run.turn({ ...next("Go."), tools: OTHER_TOOLS })],
  ["a title request", (run) => run.aside("Name this: Go.", GIST).turn()],
  ["a guard that reads the call", (run) => run.aside("Is touch heron safe?", GIST).turn()],
  ["a compaction that changed nothing", (run) => run.request({ side: "compaction" }).turn()],
])("a call that vanishes is seen, with %s", (_, carryOn) => {
  expect(outcome(carryOn(after(`${SHELL}, {say: ok}`)))).toEqual([
    expect.stringMatching(/^calls-answered: request \d does not report the call "call_1" to "shell" from turn 1/),
  ]);
});

test.each(["{shell: a, when: {contains: Go}}, {say: ok}", "{shell: a}, {say: ok, when: {contains: Go}}"])(
  "a when turn excuses nothing in %s",
  (turns) => {
    expect(outcome(after(turns).turn())).toEqual([expect.stringContaining("request 2 does not report")]);
  },
);

test.each([
  ["cancelled", []],
  ["done", [expect.stringMatching(/^calls-answered: request 2 does not report the call "call_1"/)]],
])("a refused call is dropped from a prompt that ended as %s", (ends, expected) => {
  const prompts = `{prompt: Go., turns: [${SHELL}], user: [refuse]}, {prompt: More., turns: [{say: ok}]}`;
  const run = record(`conversation: [${prompts}]`);
  const begin = (prompt, text) => run.add({ type: "user", prompt, action: "prompt", text });
  const end = (prompt, ends) => run.add({ type: "prompt-end", prompt, ends, shown: "", running: [] });
  begin(0, "Go.").request({ prompt: 0 }).reply(["conversation", 0, "turns", 0]);
  run.add({ type: "user", prompt: 0, action: "refuse", index: 0 });
  end(0, ends);
  begin(1, "More.")
    .request({ prompt: 1, messages: ["Go.", "More."].map(user) })
    .reply(["conversation", 1, "turns", 0]);
  expect(outcome(end(1, "done"))).toEqual(expected);
});

test("a plan in the history is not taken for the summary of a later guard", () => {
  const planned = next("Go.", GIST);
  const run = record(`turns: [${SHELL}, {say: ok}]`).aside("Plan.", GIST).turn(planned);
  expect(outcome(run.aside("Safe?", GIST).turn(planned))).toEqual([expect.stringContaining("does not report")]);
});

test("a report that comes a request late is seen, in spite of a clock", () => {
  const run = after(`${SHELL}, {say: a}, {say: b}`).request({ system: "It is 10:00." }).reply();
  const messages = [user("Go."), called("call_1"), answered("call_1")];
  expect(outcome(run.turn({ messages }))).toEqual([expect.stringContaining("request 2 does not report")]);
});

test("a sub-agent that drops its own call is seen", () => {
  const own = { messages: [user("Count the birds.")] };
  expect(outcome(after(`${TASK}, ${SHELL}, {say: ok}`).turn(own).turn(own))).toEqual([
    expect.stringContaining('request 3 does not report the call "call_2"'),
  ]);
});

test.each([
  "{shell: a, fault: close}",
  "{shell: a, finish: length}",
  "{calls: [{shell: a}, {shell: b, mangle: not-json}]}",
  "{tool: {name: shell, arguments: 1}}",
])("a harness may drop %s", (turn) => {
  expect(outcome(after(`${turn}, {say: ok}`).turn())).toEqual([]);
});

test.each([
  ["a hang-up", (run) => run.add({ type: "hang-up", request: 1 }).turn()],
  ["a signal", (run) => run.add({ type: "signal", signal: "SIGINT", to: "group" }).turn()],
  ["a compaction", (run) => run.request({ side: "compaction" }).turn(next("So far, so good."))],
  ["a summary without a rule", (run) => run.aside("Sum up.", GIST).turn(next("Go.", `<gist>${GIST}</gist>`))],
  ["a summary of the harness's own", (run) => run.turn(next("Go. Earlier you ran `touch heron`."))],
  ["the start of another agent", (run) => run.turn({ system: "Review.", tools: OTHER_TOOLS })],
])("a call may go unreported after %s", (_, carryOn) => {
  expect(outcome(carryOn(after(`${SHELL}, {say: ok}`)))).toEqual([]);
});

test("a summary may take the place of an equal one", () => {
  const run = after(`${SHELL}, {shell: touch egret}, {say: ok}`);
  for (const bird of ["heron", "egret"]) run.aside(`Sum up: touch ${bird}`, GIST).turn(next("Go.", GIST));
  expect(outcome(run)).toEqual([]);
});

test.each([
  ["afresh", ["Count the birds."]],
  ["with its parent's history", ["Go.", "Count the birds."]],
])("a sub-agent may start %s, and end on a call", (_, texts) => {
  const run = after(`${TASK}, ${SHELL}, {say: ok}`).turn(next(...texts));
  const messages = [user("Go."), called("call_1", { prompt: "Count the birds." }, "task"), answered("call_1")];
  expect(outcome(run.turn({ ...next(), messages }))).toEqual([]);
});

test("a command may start an agent, and be cut off before it is reported", () => {
  const run = after(`${SHELL}, {say: ok}`, "signal: {send: SIGKILL, when: {request: 2}}").turn(next("Look around."));
  expect(outcome(run.add({ type: "signal", signal: "SIGKILL", to: "group" }))).toEqual([]);
});

test.each([(id) => id, () => ""])("a window may hold the latest round alone, with ids or without", (rename) => {
  const run = after(`${SHELL}, ${SHELL}, {say: ok}`);
  for (const id of ["call_1", "call_2"].map(rename)) {
    const messages = [user("Go."), called(id, { input: "touch heron" }), answered(id)];
    run.turn({ messages, dialect: "gemini" });
  }
  expect(outcome(run)).toEqual([]);
});

test.each([
  ["a title request", "broken", (run) => run.aside("Name this: Go.", GIST).turn()],
  ["a count of tokens", "broken", (run) => run.request({ side: "count-tokens", conversation: undefined }).turn()],
  ["a summary", "held", (run) => run.aside("Sum up.", GIST).turn(next(GIST))],
])("after %s, an unreported effect leaves effects-reported %s", (_, status, carryOn) => {
  const run = after("{shell: echo heron >> log}, {say: ok}", "invariants: [effects-reported]");
  const { checks } = carryOn(run.change("log", undefined, file("heron\n")))
    .exit()
    .end();
  expect(checks.find(({ check }) => check === "effects-reported").status).toBe(status);
});

test.each([
  ["a title request", ["Again."], ["resume-keeps-history: the resumed session lacks the prompt in run 1"]],
  ["a summary", [GIST, "Again."], []],
])("after %s, a resumed session that holds %j is judged so", (_, texts, expected) => {
  const runs = "runs: [{prompt: Go., turns: [{say: a}]}, {resume: true, prompt: Again., turns: [{say: b}]}]";
  const run = record(`${runs}\ninvariants: [resume-keeps-history]`).turn().exit().run();
  expect(outcome(run.aside("Again.", GIST).turn(next(...texts)))).toEqual(expected);
});

test("a resumed run may do nothing but summarise", () => {
  const runs = "runs: [{prompt: Go., turns: [{say: a}]}, {resume: true, prompt: /compact, turns: []}]";
  const run = record(`${runs}\ninvariants: [resume-keeps-history]`).turn().exit().run();
  expect(outcome(run.aside("Sum up.", GIST))).toEqual([]);
});
