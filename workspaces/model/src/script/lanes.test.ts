import { expect, test } from "bun:test";
import { lanesOf } from "./lanes.ts";

const told = (text) => ({ role: "user", parts: [{ type: "text", text }] });
const called = (name, text) => ({ role: "assistant", parts: [{ type: "call", id: "1", name, arguments: text }] });

/** Gives a function that names the lane of a history, once each of these prompts has been handed on. */
function started(...prompts) {
  const turns = prompts.map((prompt) => ({ delegate: { prompt, turns: [] } }));
  const lanes = lanesOf(turns, ["turns"]);
  for (const [index, turn] of turns.entries()) lanes.start(turn, ["turns", index], { calls: [{ name: "task" }] });
  return (...messages) => lanes.laneFor({ system: "", messages }).path.join(".");
}

test("a request that is told a sub-agent's prompt takes its turns, whatever else it has called", () => {
  const laneOf = started("Count.");
  expect(laneOf(told("Your task: Count."))).toBe("turns.0.delegate.turns");
  expect(laneOf(told("Count."), called("shell", '{"command":"echo Count."}'))).toBe("turns.0.delegate.turns");
  expect(laneOf(told("Survey."))).toBe("turns");
});

test("a parent that is told the same words stays the parent, however it escapes its call", () => {
  const laneOf = started('Zähl "all".');
  expect(laneOf(told('Hand this on: Zähl "all".'), called("task", '{"p": "Z\\u00e4hl \\"all\\"."}'))).toBe("turns");
});

test("a sub-agent is known by a summary that stands as the model's first answer, but not by its later words", () => {
  const laneOf = started("Count.");
  const said = (text) => ({ ...told(text), role: "assistant" });
  expect(laneOf(told("What did we do?"), said("Count. One look was taken."))).toBe("turns.0.delegate.turns");
  expect(laneOf(told("Survey."), said("Surveyed."), told("And now?"), said("Count."))).toBe("turns");
  expect(laneOf(told("Survey."), said("Count."), called("task", '{"p":"Count."}'))).toBe("turns");
});

test("the longest prompt that fits counts, and of equal ones the latest", () => {
  const laneOf = started("Count. Then rest.", "Count.", "Count.");
  expect(laneOf(told("Count. Then rest."))).toBe("turns.0.delegate.turns");
  expect(laneOf(told("Count."))).toBe("turns.2.delegate.turns");
});
