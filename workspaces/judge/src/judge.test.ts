import { describe, expect, test } from "bun:test";
import { addEvent, emptyTrace } from "standin/trace";
import { judge } from "./judge.ts";
import { complaints, file, record } from "./testing/recording.ts";

const TWO_RUNS = "runs: [{prompt: a, turns: []}, {prompt: b, turns: [], expect: {exit: 0}}]";

describe("verdicts", () => {
  test.each([
    [0, 0, "pass", []],
    [0, 1, "control-failed", [1]],
    [1, 1, "fail", [0]],
  ])("exit %d with a control's %d is %s", (own, control, verdict, sessions) => {
    const judgement = record("turns: []\nexpect: {exit: 0}\ncontrol: {args: [x]}")
      .exit(own)
      .session()
      .exit(control)
      .end();
    expect([judgement.verdict, judgement.failures.map(({ session }) => session)]).toEqual([verdict, sessions]);
  });

  test("unsupported outranks a failure, and error outranks both", () => {
    const run = () => record(TWO_RUNS).stop("timeout").add({ type: "unsupported", message: "no resume" });
    expect(run().end()).toMatchObject({ verdict: "unsupported", failures: [{ check: "unsupported" }] });
    expect(complaints(run().add({ type: "error", message: "no disk" }).end())).toEqual(["error: no disk"]);
  });

  test("a stop comes before its consequences", () => {
    const run = record("turns: [{shell: a, result: x}, {say: a, request: {lacks: x}}]\nexpect: {exit: 0, stdout: a}");
    expect(run.turn().stop("timeout").end().failures[0].check).toBe("terminates");
  });

  test("a crash is told before what it left undone", () => {
    const judgement = record("turns: [{say: a}]\nexpect: {stdout: a}").print("boom", "stderr").exit(1).end();
    expect(judgement.failures[0]).toMatchObject({
      message: "the harness made no request at all: it exited with 1",
      evidence: [{ text: "boom" }],
    });
  });

  test("a stop that ends the session early is a failure, not an error", () => {
    expect(record(TWO_RUNS).stop("timeout").end().verdict).toBe("fail");
  });
});

describe("nothing passes on nothing", () => {
  const only = (count) => {
    const { header, events } = record("turns: []").trace;
    const trace = emptyTrace(header);
    for (const event of [...events.slice(0, count), { type: "end", at: 9 }]) addEvent(trace, event);
    return judge(trace);
  };
  const damaged = () => {
    const run = record("turns: []").exit();
    run.trace.damage.push("line 3 is not JSON");
    return run.end();
  };

  test.each([
    ["the trace holds no session", () => only(0)],
    ["run 1 of the case never began", () => only(1)],
    ["run 1 of the case has no exit", () => only(2)],
    ["run 2 of the case never began", () => record(TWO_RUNS).exit().end()],
    ["run 2 of the case never began", () => record(`${TWO_RUNS}\nwaive: {terminates: x}`).stop("timeout").end()],
    ["the trace has no end: it was cut off, or is still being written", () => record("turns: []").exit().soFar()],
    ["the trace is damaged: line 3 is not JSON", damaged],
  ])("%s", (message, judged) => {
    expect(judged()).toMatchObject({ verdict: "error", failures: [{ check: "error", message }] });
  });
});

describe("a growing trace", () => {
  const yaml = `turns: [{shell: a, result: A, request: {contains: Go}}, {say: ok}]
expect: {exit: 0, files: {a: x}, changed: [a], stdout: {contains: ok}, stderr: {lacks: oops}, requests: {count: 2}}`;
  const settled = ({ checks }) => checks.filter(({ status }) => status !== "pending");
  const names = (judgement) => settled(judgement).map(({ check, status }) => `${check} ${status}`);

  test("settles each check as soon as it is certain", () => {
    const run = record(yaml);
    expect(names(run.soFar())).toEqual([]);
    run.turn().report(["A"]).turn().print("ok").print("oops", "stderr");
    expect(names(run.soFar())).toEqual(["request held", "result held", "stdout held", "stderr broken"]);
  });

  test("never takes back what it has settled", () => {
    const run = record(yaml).turn().report(["B"]).turn().print("ok").exit().change("a", undefined, file("x"));
    const final = run.observe({ a: file("x") }).end();
    const trace = emptyTrace(run.trace.header);
    for (const event of run.trace.events) {
      addEvent(trace, { ...event });
      for (const check of settled(judge(trace))) expect(final.checks).toContainEqual(check);
    }
    expect(final.failures).toMatchObject([{ check: "result", step: 4 }]);
  });
});
