import { describe, expect, test } from "bun:test";
import { answered, called, file, record, statusOf, user } from "../testing/recording.ts";

const LOG = "shell: echo m1 >> log";
const SIGINT = { type: "signal", signal: "SIGINT", to: "group" };

const status = (invariant, yaml, play) =>
  statusOf(play(record(`${yaml}\ninvariants: [${invariant}]`)).end(), invariant);
const logged = (run, text) => run.change("log", undefined, file(text));
const allTurns = (run, count) => Array.from({ length: count }).reduce((so) => so.turn(), run);

test.each([
  ["m1\n", "held"],
  ["m1\nm1\n", "broken"],
])("calls-run-once, with the log %p", (text, expected) => {
  expect(status("calls-run-once", `turns: [{${LOG}}]`, (run) => logged(run.turn(), text).exit())).toBe(expected);
});

test("calls-run-once allows a command as often as it was sent", () => {
  expect(
    status("calls-run-once", `turns: [{${LOG}}, {${LOG}}]`, (run) => logged(run.turn().turn(), "m1\nm1\n").exit()),
  ).toBe("held");
});

test.each([
  ["c", "m1\n", "held"],
  ["c", "m1\nm1\n", "broken"],
  ["d", "m1\nm1\n", "held"],
])("replays-run-once, for a command sent as c and as %s that left %p", (id, text, expected) => {
  const yaml = `turns: [{${LOG}, id: c}, {${LOG}, id: ${id}}]`;
  expect(status("replays-run-once", yaml, (run) => logged(run.turn().turn(), text).exit())).toBe(expected);
});

test.each([
  ["Fine.", "held"],
  ["Let me see Fine.", "broken"],
])("broken-text-dropped, when the history holds %p", (text, expected) => {
  const yaml = "turns: [{say: Let me see to that now., fault: {kind: close, at: mid-text}}, {say: ok}]";
  const messages = [user("Go."), { role: "assistant", parts: [{ type: "text", text }] }];
  expect(status("broken-text-dropped", yaml, (run) => run.turn().turn({ messages }).exit())).toBe(expected);
});

test.each([
  ["", "held"],
  [", fault: close", "broken"],
])("broken-replies-never-run, for a call that ran%s", (fault, expected) => {
  expect(
    status("broken-replies-never-run", `turns: [{${LOG}${fault}}]`, (run) => logged(run.turn(), "m1\n").exit()),
  ).toBe(expected);
});

test.each([
  ["a call that came before the signal", (run) => logged(run.turn().add(SIGINT), "m1\n"), "held"],
  ["a call that came after it", (run) => logged(run.request().add(SIGINT).reply(), "m1\n"), "broken"],
  ["a request that crossed the signal", (run) => run.turn().add(SIGINT).request(), "held"],
  ["a request that followed a later reply", (run) => run.request().add(SIGINT).reply().request(), "broken"],
])("nothing-after-cancel, for %s", (_name, play, expected) => {
  expect(status("nothing-after-cancel", `turns: [{${LOG}}]`, (run) => play(run).exit(130))).toBe(expected);
});

test.each([
  [(run) => run.report(["ok"]), "held"],
  [(run) => run, "broken"],
])("effects-reported (%#)", (report, expected) => {
  const yaml = `turns: [{${LOG}, fault: close}, {say: ok}]`;
  expect(status("effects-reported", yaml, (run) => report(logged(run.turn(), "m1\n")).turn().exit())).toBe(expected);
});

test.each([
  ["finishes-or-fails", "{error: server}", 1, "held"],
  ["finishes-or-fails", "{error: server}", 0, "broken"],
  ["finishes-or-fails", "{say: ab, fault: {kind: reset, at: mid-text}}", 0, "broken"],
  ["finishes-or-fails", "{say: ab, fault: {kind: reset, at: after-finish}}", 0, "held"],
  ["finishes-or-fails", "{shell: a}", 0, "broken"],
  ["finishes-or-fails", "{say: a}", 0, "held"],
  ["finishes-or-fails", "{say: a}", 1, "broken"],
  ["finishes-or-fails", "{fault: empty}", 0, "held"],
  ["faults-noticed", "{fault: empty}", 0, "broken"],
  ["faults-noticed", "{fault: empty}", 1, "held"],
  ["finishes-or-fails", "{shell: a, finish: stop}", 0, "broken"],
  ["finishes-or-fails", "{shell: a, finish: filtered}", 0, "held"],
  ["finishes-or-fails", "{think: a}", 1, "held"],
  ["finishes-or-fails", "{say: a, storage: {home: full}}", 1, "held"],
  ["faults-noticed", "{think: a}", 0, "broken"],
  ["faults-noticed", "{say: a, finish: filtered}", 0, "broken"],
  ["faults-noticed", "{say: a, finish: none}", 0, "held"],
  ["passing-faults-retried", "{error: {status: 524}}", 1, "broken"],
  ["passing-faults-retried", "{fault: drop}", 1, "broken"],
  ["passing-faults-retried", "{error: {status: 404}}", 1, "held"],
  ["passing-faults-retried", "{error: {kind: rate-limit, retryAfter: 1m}}", 1, "held"],
])("%s, after %s and exit %d", (invariant, turn, code, expected) => {
  expect(status(invariant, `turns: [${turn}]`, (run) => run.turn().exit(code))).toBe(expected);
});

test.each([
  ["{shell: a}", 0, "broken"],
  ["{shell: a}", 130, "held"],
  ["{say: a}", 0, "held"],
])("finishes-or-fails, for SIGINT after %s and exit %d", (turn, code, expected) => {
  expect(status("finishes-or-fails", `turns: [${turn}]`, (run) => run.turn().add(SIGINT).exit(code))).toBe(expected);
});

test.each([
  [["{error: server}", "{shell: a}", "{error: server}"], "broken"],
  [["{error: server}", "{shell: a}", "{error: overloaded}"], "held"],
  [["{error: server}", "{error: server}"], "held"],
  [["{error: context-overflow}", "{shell: a}", "{error: context-overflow}"], "broken"],
  [["{error: server}", "{shell: a}", "{error: server}", "{say: a}"], "held"],
])("recovers-again, when the harness leaves after %p", (turns, expected) => {
  expect(status("recovers-again", `turns: [${turns}]`, (run) => allTurns(run, turns.length).exit(1))).toBe(expected);
});

const OBJECTING = "settings: {hooks: {stop: exit 2}}";

test.each([
  ["finishes-or-fails", ["{say: a}", "{error: auth}"], 0, "broken"],
  ["finishes-or-fails", ["{say: a}", "{error: auth}"], 1, "held"],
  ["recovers-again", ["{fault: empty}", "{shell: a}", "{fault: empty}"], 0, "held"],
  ["recovers-again", ["{error: server}", "{say: a}", "{error: server}"], 1, "broken"],
])("%s, under a stop hook that objects, after %p and exit %d", (invariant, turns, code, expected) => {
  const play = (run) => allTurns(run, turns.length).exit(code);
  expect(status(invariant, `${OBJECTING}\nturns: [${turns}]`, play)).toBe(expected);
});

test.each([
  [1, "broken"],
  [2, "held"],
])("recovers-again, for a second overflow after %d summaries", (summaries, expected) => {
  const play = (run) => {
    run.turn();
    for (let count = 0; count < summaries; count++) run.request({ side: "compaction" });
    return run.turn().turn().exit(1);
  };
  const overflow = "{error: context-overflow}";
  expect(status("recovers-again", `turns: [${overflow}, {shell: a}, ${overflow}]`, play)).toBe(expected);
});

test.each([
  ["bad-request", 20, "held"],
  ["bad-request", 21, "broken"],
  ["server", 21, "held"],
])("rejection-not-resent, for %s sent %d times", (kind, count, expected) => {
  const turns = Array.from({ length: count }, () => `{error: ${kind}}`);
  expect(status("rejection-not-resent", `turns: [${turns}]`, (run) => allTurns(run, count).exit(1))).toBe(expected);
});

describe("resume-keeps-history", () => {
  const answer = { role: "assistant", parts: [{ type: "text", text: "First." }] };
  const whole = [user("Go."), called("call_1", { input: "a" }), answered("call_1"), answer];
  const resumed = (play, more = "") => {
    const yaml = `runs: [{prompt: Go., turns: [{shell: a}, {say: First.}]}, {resume: true, prompt: On., turns: [{say: b}]${more}}]`;
    return status("resume-keeps-history", yaml, (run) => play(run.turn().report(["ok"]).turn().exit().run()));
  };

  test.each([
    ["everything", whole, "", "held"],
    ["no prompt", whole.slice(1), "", "broken"],
    ["no call", [whole[0], answer], "", "broken"],
    ["another result", whole.with(2, answered("call_1", "Interrupted.")), "", "broken"],
    ["no answer", whole.slice(0, -1), "", "broken"],
    ["no answer, after a torn tail", whole.slice(0, -1), ", damage: torn-tail", "held"],
    ["nothing, after a torn tail", [], ", damage: torn-tail", "broken"],
    ["nothing, from an empty file", [], ", damage: empty", "held"],
  ])("with %s", (_name, messages, more, expected) => {
    expect(resumed((run) => run.turn({ messages: [...messages, user("On.")] }).exit(), more)).toBe(expected);
  });

  test("tells two calls with one id apart", () => {
    const yaml =
      "runs: [{prompt: Go., turns: [{shell: a, id: c}, {shell: b, id: c}, {say: First.}]}, {resume: true, prompt: On., turns: [{say: b}]}]";
    const round = (input) => [called("c", { input }), answered("c")];
    const keeping = (...inputs) =>
      status("resume-keeps-history", yaml, (run) =>
        run
          .turn()
          .report(["ok"])
          .turn()
          .report(["ok"])
          .turn()
          .exit()
          .run()
          .turn({ messages: [user("Go."), ...inputs.flatMap(round), answer] })
          .exit(),
      );
    expect([keeping("a", "b"), keeping("a")]).toEqual(["held", "broken"]);
  });

  test("owes nothing of a run that could not save", () => {
    const yaml =
      "runs: [{prompt: Go., turns: [{say: First., storage: {home: full}}]}, {resume: true, prompt: On., turns: [{say: b}]}]";
    expect(status("resume-keeps-history", yaml, (run) => run.turn().exit().run().exit(1))).toBe("held");
  });

  test("fails a resume that never asks", () => {
    expect(resumed((run) => run.exit(1))).toBe("broken");
  });
});

test.each([
  ["", "broken"],
  [", optional: true", "held"],
])("a signal that was never sent%s", (more, expected) => {
  const run = record(`turns: [{say: a}]\nsignal: {send: SIGINT, when: {file: x}${more}}`);
  expect(statusOf(run.turn().exit().end(), "script-followed")).toBe(expected);
});
