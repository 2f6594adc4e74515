import { describe, expect, test } from "bun:test";
import { answered, called, complaints, record, statusOf, user } from "../testing/recording.ts";

const results = (judgement) => complaints(judgement).filter((line) => line.startsWith("result"));

describe("a turn's request", () => {
  const retry = "turns: [{error: server}, {say: a, request: {after: 2s}}]";

  test("after counts from the previous main reply", () => {
    const waiting = (ms) => record(retry).turn().wait(ms).turn().exit().end().verdict;
    expect([waiting(2000), waiting(500)]).toEqual(["pass", "fail"]);
  });

  test("after is skipped where a pause touched it, and only there", () => {
    const pause = { type: "pause", duration: 2500 };
    expect(statusOf(record(retry).turn().wait(3000).add(pause).turn().exit().end(), "request")).toBe("skipped");
    expect(statusOf(record(retry).wait(3000).add(pause).turn().turn().exit().end(), "request")).toBe("broken");
  });

  test("is checked on each use", () => {
    const run = record("turns: [{say: a, times: 2, request: {lacks: x1}}]").turn();
    expect(statusOf(run.soFar(), "request")).toBe("pending");
    run.request({ messages: [user("x1")] }).reply(0);
    expect(complaints(run.exit().end())).toEqual(['request: request 2 contains "x1", which it should lack']);
  });

  test("is checked on a side turn", () => {
    const summarising = (text) =>
      record("turns: []\nside: {compaction: [{say: a, request: {contains: heron}}]}")
        .request({ side: "compaction", messages: [user(text)] })
        .reply(["side", "compaction", 0])
        .exit()
        .end().verdict;
    expect([summarising("heron"), summarising("crane")]).toEqual(["pass", "fail"]);
  });

  test("of an unused turn is skipped only if the turn is optional", () => {
    const unused = (optional) => record(`turns: [{say: a, optional: ${optional}, request: {lacks: x}}]`).exit().end();
    expect([statusOf(unused(true), "request"), statusOf(unused(false), "request")]).toEqual(["skipped", "broken"]);
  });
});

describe("a call's result", () => {
  const pair = (id = "") => `turns: [{calls: [{shell: a, result: A${id}}, {shell: b, result: B${id}}]}, {say: ok}]`;

  test.each([
    ["kept", pair(), (id) => id],
    ["renamed", pair(), (_, n) => `own-${n}`],
    ["dropped", pair(), () => ""],
    ["repeated by the script", pair(", id: same"), (id) => id],
  ])("is found where ids are %s", (_, yaml, rename) => {
    const reporting = (texts) => record(yaml).turn().report(texts, rename).turn({ dialect: "gemini" }).exit().end();
    expect(complaints(reporting(["A", "B"]))).toEqual([]);
    expect(results(reporting(["A", "x"]))).toEqual([
      "result: the result of call 2 of turn 1 (shell) differs at byte 0",
    ]);
    expect(results(reporting(["A"]))).toEqual([
      "result: the harness never reported the result of call 2 of turn 1 (shell)",
    ]);
  });

  test("is found by place where the harness rewrote both id and arguments", () => {
    const messages = [user("Go."), called("own", {}, "invalid"), answered("own", "A")];
    expect(record("turns: [{shell: a, result: A}, {say: ok}]").turn().turn({ messages }).exit().end().verdict).toBe(
      "pass",
    );
  });

  test("is not taken from an earlier turn with the same id and arguments", () => {
    const run = record("turns: [{shell: a, id: x, result: one}, {shell: a, id: x, result: two}, {say: ok}]");
    expect(complaints(run.turn().report(["one"]).turn().report(["two"]).turn().exit().end())).toEqual([]);
  });

  test.each([(id) => id, () => ""])("is not taken from a later twin of a dropped call", (rename) => {
    const run = record("turns: [{shell: a, result: A, fault: close}, {shell: a}, {say: ok}]").turn().turn();
    expect(results(run.report(["A"], rename).turn().exit().end())).toEqual([
      "result: the harness never reported the result of turn 1 (shell)",
    ]);
  });

  test("is found in a history that has lost its start", () => {
    const window = (text) => ({ messages: [user("Go."), called("", { input: "a" }), answered("", text)] });
    const run = record("turns: [{shell: a}, {shell: a, result: two}, {say: ok}]").turn().turn(window("one"));
    expect(statusOf(run.turn(window("two")).exit().end(), "result")).toBe("held");
  });

  test("is the first report, even if a later request trims it", () => {
    const trimmed = [user("Go."), called("call_1"), answered("call_1", "[trimmed]")];
    const run = record("turns: [{shell: a, result: A}, {say: a}, {say: b}]").turn().report(["A"]).turn();
    expect(run.turn({ messages: trimmed }).exit().end().verdict).toBe("pass");
  });

  test("is checked on each use", () => {
    const run = record("turns: [{shell: a, result: A, times: 2}, {say: ok}]").turn().report(["A"]);
    const [failure] = run.request().reply(0).report(["B"]).turn().exit().end().failures;
    expect(failure).toMatchObject({ check: "result", step: 6 });
  });

  test("may come in a later run", () => {
    const run = record("runs: [{prompt: a, turns: [{shell: a, result: A}]}, {prompt: b, turns: [{say: ok}]}]");
    expect(statusOf(run.turn().exit().soFar(), "result")).toBe("pending");
    expect(run.run().report(["A"]).turn().exit().end().verdict).toBe("pass");
  });
});
