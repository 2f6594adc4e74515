import { expect, test } from "bun:test";
import { complaints, record, statusOf } from "../testing/recording.ts";

const CASE = `runs:
  - terminal: [{ await: ready }, { press: enter }]
    turns: []
    expect: { screen: { contains: shown, lacks: hidden } }`;

function atTerminal(stepsDone) {
  const recording = record(CASE);
  for (let index = 0; index < stepsDone; index++) {
    recording.add({ type: "terminal", index, action: "await", text: "", screen: "" });
  }
  return recording;
}

const screen = (text) => ({ type: "screen", text });

test("screen is judged by what the terminal shows at the end, not by what was written to it", () => {
  expect(atTerminal(2).print("hidden\r").add(screen("shown")).exit().end().verdict).toBe("pass");
  expect(complaints(atTerminal(2).print("shown").add(screen("hidden")).exit().end())).toEqual([
    expect.stringMatching(/^screen: the screen does not contain "shown"/),
    expect.stringMatching(/^screen: the screen contains "hidden"/),
  ]);
});

test("screen waits for the exit, and a trace without a screen gives no verdict", () => {
  expect(statusOf(atTerminal(2).print("shown").soFar(), "screen")).toBe("pending");
  expect(atTerminal(2).exit().end().verdict).toBe("error");
});

test("a step that was never done fails, and is pointed at", () => {
  const recording = atTerminal(1).add(screen("shown")).exit();
  const judgement = recording.end();
  expect(complaints(judgement)).toEqual([
    'script-followed: the harness exited with 0 before terminal step 2, {"press":"enter"}',
  ]);
  expect(recording.pointedAt(judgement.failures[0])).toBe("{ press: enter }");
});

test("a timeout says which step was awaited, and shows the screen", () => {
  const recording = atTerminal(0).add({ type: "stop", reason: "timeout" }).add(screen("shown")).exit(null);
  expect(recording.end().failures[0]).toMatchObject({
    check: "terminates",
    message: expect.stringContaining('waiting at terminal step 1, {"await":"ready"}'),
    evidence: [{ subject: "the end of the screen", text: "shown" }],
  });
});
