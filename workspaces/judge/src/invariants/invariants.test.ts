import { describe, expect, test } from "bun:test";
import { answered, called, complaints, record, statusOf, user } from "../testing/recording.ts";

const twoTurns = (first, second, more = "") =>
  record(`turns: [${first}, {say: ok}]\n${more}`).turn().turn(second).exit().end();

describe("valid-request", () => {
  const violation = (more) => ({ violations: [{ rule: "r", severity: "error", message: "bad", ...more }] });

  test("tells a repeated violation once", () => {
    const judgement = record("turns: [{say: a}, {say: b}]").turn(violation()).turn(violation()).exit().end();
    expect(complaints(judgement)).toEqual(["valid-request: request 1: bad [r] (and in 1 later request)"]);
  });

  test("shows a warning without failing", () => {
    const judgement = twoTurns("{say: a}", violation({ severity: "warning" }));
    expect([judgement.verdict, statusOf(judgement, "valid-request")]).toEqual(["pass", "warning"]);
  });

  test.each([
    ["{shell: a, id: 'a b'}", "a b", "id", "held"],
    ["{shell: a, id: 'a b'}", "a b", "arguments", "broken"],
    ["{shell: a, id: 'a b'}", "own id", "id", "broken"],
    ["{shell: a, mangle: truncated}", "call_1", "arguments", "held"],
    ["{shell: a, mangle: truncated}", "renamed", "arguments", "held"],
    ["{shell: a, mangle: truncated}", "call_1", "name", "broken"],
    ["{calls: [{shell: a}, {shell: b, mangle: truncated}]}", "call_1", "arguments", "broken"],
    ["{tool: {name: 'a b', arguments: {}}}", "call_1", "name", "held"],
    ["{tool: {name: a, arguments: 1}}", "call_1", "arguments", "held"],
    ["{tool: {name: a, arguments: {}}, fault: {kind: close, at: mid-call}}", "call_1", "arguments", "broken"],
  ])("after %s, a fault in call %j's %s leaves it %s", (turn, id, field, status) => {
    expect(statusOf(twoTurns(turn, violation({ call: { id, field } })), "valid-request")).toBe(status);
  });

  test.each([
    [{ max_tokens: 4000 }, "m", "held"],
    [{}, "m", "held"],
    [{ max_completion_tokens: 4001 }, "m", "broken"],
    [{ max_output_tokens: 4001 }, "m", "broken"],
    [{ generationConfig: { maxOutputTokens: 4001 } }, "m", "broken"],
    [{ max_tokens: 4001 }, "small", "held"],
  ])("holds a side request with %j for the model %s to the output limit", (options, model, status) => {
    const conversation = { model, system: "", tools: [], messages: [], options };
    const run = record("settings: {outputLimit: 4000}\nturns: [{say: a}]").turn();
    expect(statusOf(run.request({ side: "other", conversation }).exit().end(), "valid-request")).toBe(status);
  });

  test("can be waived", () => {
    const judgement = twoTurns("{say: a}", violation(), "waive: {valid-request: known}");
    expect([judgement.verdict, statusOf(judgement, "valid-request")]).toEqual(["pass", "skipped"]);
  });
});

describe("calls-answered", () => {
  test.each([
    [[called("a"), answered("a")], []],
    [[called("a")], ['the call "a" to "shell" has no result']],
    [[answered("a")], ['the result for "a" has no call before it']],
    [[called("a"), answered("a"), answered("a")], ['the call "a" has more than one result']],
    [[called("a", {}, ""), answered("a")], ['the call "a" has no name']],
    [[called(""), answered("")], ['the call to "shell" has no id']],
    [[called("a"), answered("")], ["a result has no id"]],
    [[called("a"), called("b")], ['the call "a" to "shell" has no result']],
  ])("pairs up history %#", (messages, expected) => {
    const lines = expected.map((message) => `calls-answered: request 2: ${message}`);
    expect(complaints(twoTurns("{say: a}", { messages }))).toEqual(lines);
  });

  test("needs no id where the dialect has none, or the script gave none", () => {
    const messages = [called(""), answered("")];
    expect(twoTurns("{shell: a}", { messages, dialect: "gemini" }).verdict).toBe("pass");
    expect(twoTurns("{shell: a, id: ''}", { messages }).verdict).toBe("pass");
  });

  test("excuses an id that the script repeated, but not one that it merely chose", () => {
    const messages = [called("x"), called("x"), answered("x")];
    expect(twoTurns("{calls: [{shell: a, id: x}, {shell: b, id: x}]}", { messages }).verdict).toBe("pass");
    expect(twoTurns("{shell: a, id: x}", { messages: [called("x")] }).verdict).toBe("fail");
  });

  test.each(["previous_response_id", "conversation"])("with %s, a result needs only a call that was made", (key) => {
    const sending = (...messages) => complaints(twoTurns("{shell: a}", { messages, options: { [key]: "stored" } }));
    expect(sending(answered("call_1"))).toEqual([]);
    expect(sending(answered("call_1"), answered("x"))).toEqual([
      'calls-answered: request 2: the result for "x" has no call before it',
    ]);
    expect(sending(answered("call_1"), answered("call_1"))).toEqual([
      'calls-answered: request 2: the call "call_1" has more than one result',
    ]);
  });
});

describe("well-formed-text", () => {
  const saying = (text, turn = "{say: a}") => twoTurns(turn, { messages: [user(text)] });

  test("allows pairs, U+FFFD and a written-out escape", () => {
    expect(saying("😀 \uFFFD \\ud83d").verdict).toBe("pass");
    expect(twoTurns("{say: a}", { http: { body: '"\\ud83d\\ude00"' } }).verdict).toBe("pass");
  });

  test("fails on half a character, unless the script sent it", () => {
    expect(complaints(saying("a\ud83d"))).toEqual([
      "well-formed-text: request 2: the text holds half a character, the lone surrogate \\ud83d",
    ]);
    expect(saying("a\ud83d", '{say: "\\ud83d"}').verdict).toBe("pass");
  });

  test("fails on invalid UTF-8", () => {
    expect(complaints(twoTurns("{say: a}", { http: { invalidUtf8: true } }))).toEqual([
      "well-formed-text: request 2: the body is not valid UTF-8",
    ]);
  });
});

describe("terminates", () => {
  test.each([
    ["{shell: a}", "the result of turn 1 (shell)"],
    ["{say: a}", "the harness to exit after turn 1 (say)"],
    ["{error: server}, {say: a}", "the request for turn 2 (say)"],
    ["{say: a, fault: stall}", "the harness to give up on the stalled reply of turn 1 (say)"],
  ])("a timeout after %s says what was awaited", (turns, awaited) => {
    const [failure] = record(`turns: [${turns}]`).turn().print("stuck\n", "stderr").stop("timeout").end().failures;
    expect(failure.message).toBe(`the run timed out after 30s, waiting for ${awaited}`);
    expect(failure.evidence).toEqual([{ type: "excerpt", subject: "the end of stderr", text: "stuck" }]);
  });

  test.each(["output-flood", "request-flood", "request-too-large"])("fails on %s", (reason) => {
    expect(record("turns: []").stop(reason).end().failures).toMatchObject([{ check: "terminates" }]);
  });
});

describe("script-followed", () => {
  test("holds for a run with no turns", () => {
    expect(record("turns: []\nexpect: {exit: 2}").exit(2).end().verdict).toBe("pass");
  });

  test("fails on a request after the last turn", () => {
    expect(complaints(record("turns: [{say: a}]").turn().request().stop("script-ended").end())).toEqual([
      "script-followed: request 2 came after the last turn, turn 1 (say)",
    ]);
  });

  test.each([
    ["{say: a}, {say: b}", "turn 2 (say) was never used: the harness exited with 0 after 1 main request"],
    ["{say: a, times: 2}", "turn 1 (say) was used 1 of 2 times: the harness exited with 0 after 1 main request"],
    ["{say: a}, {say: b, when: {contains: x}}", "turn 2 (say) was never used: no request met its when"],
    ["{say: a, times: forever}", undefined],
    ["{say: a}, {say: b, optional: true}", undefined],
  ])("counts one request against %s", (turns, message) => {
    expect(record(`turns: [${turns}]`).turn().exit().end().failures[0]?.message).toBe(message);
  });

  test("counts side turns", () => {
    const judgement = record("turns: []\nside: {compaction: [{say: a}]}").exit().end();
    expect(complaints(judgement)).toEqual(["script-followed: compaction turn 1 (say) was never used"]);
  });

  test("wants the signal sent", () => {
    const run = () => record("turns: []\nsignal: {send: SIGINT, when: {file: started}}");
    expect(run().add({ type: "signal", signal: "SIGINT", to: "group" }).exit().end().verdict).toBe("pass");
    expect(complaints(run().exit().end())).toEqual([
      "script-followed: SIGINT was never sent: the harness exited with 0 before started appeared",
    ]);
  });

  test("hints that requests without tools were taken as side requests", () => {
    const [failure] = record("turns: [{say: a}]").request({ side: "other", tools: [] }).exit().end().failures;
    expect(failure.message).toBe("the harness made no main request: it exited with 0");
    expect(failure.evidence[0].text).toStartWith("1 request offered no tools");
  });
});

describe("optional invariants", () => {
  test("wait-honoured applies only where it is named", () => {
    const limited = "turns: [{error: {kind: rate-limit, retryAfter: 3s}}, {say: a}]";
    const retrying = (ms, more) => complaints(record(`${limited}\n${more}`).turn().wait(ms).turn().exit().end());
    expect(retrying(1000, "")).toEqual([]);
    expect(retrying(3000, "invariants: [wait-honoured]")).toEqual([]);
    expect(retrying(1000, "invariants: [wait-honoured]")).toEqual([
      "wait-honoured: the retry in request 2 came 1s after the previous reply; expected at least 3s",
    ]);
  });

  test.each([
    [{ system: "New." }, "the system text"],
    [{ tools: [] }, "the tool list"],
    [{ messages: [user("Went.")] }, "message 1"],
  ])("stable-prefix fails on %j", (second, what) => {
    expect(complaints(twoTurns("{say: a}", second, "invariants: [stable-prefix]"))).toEqual([
      `stable-prefix: request 2: ${what} is not as in request 1`,
    ]);
  });

  test.each([
    [true, "broken"],
    [false, "held"],
  ])("with resume: %p, a new system text in the second run leaves stable-prefix %s", (resume, status) => {
    const runs = `runs: [{prompt: a, turns: [{say: a}]}, {prompt: b, resume: ${resume}, turns: [{say: b}]}]`;
    const run = record(`${runs}\ninvariants: [stable-prefix]`).turn().exit().run().turn({ system: "Be long." });
    expect(statusOf(run.exit().end(), "stable-prefix")).toBe(status);
  });

  test("stable-prefix sees a when turn that goes on from the reply before it", () => {
    const run = record("turns: [{shell: a}, {say: a, when: {contains: x}}]\ninvariants: [stable-prefix]").turn();
    expect(complaints(run.report(["x"]).turn({ system: "New." }).exit().end())).toEqual([
      "stable-prefix: request 2: the system text is not as in request 1",
    ]);
  });

  test.each(["compaction", "other"])("stable-prefix holds for a history that grows, or is summarised as %s", (side) => {
    const run = record("turns: [{shell: a}, {say: a}, {say: b}]\ninvariants: [stable-prefix]")
      .turn()
      .report(["x"])
      .turn();
    run.request({ side }).turn({ messages: [user("Summary.")] });
    expect(statusOf(run.exit().end(), "stable-prefix")).toBe("held");
  });
});
