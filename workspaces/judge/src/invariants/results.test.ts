import { expect, test } from "bun:test";
import { called, file, record, statusOf, user } from "../testing/recording.ts";

/** The status of an invariant when `a` comes to hold `text`, before or after the call, whose result is `result`. */
function status(invariant, call, text, result, when = "before") {
  const run = record(`turns: [{${call}}, {say: ok}]\ninvariants: [${invariant}]`);
  const change = () => run.change("a", undefined, file(text));
  if (when === "before") change();
  run.turn();
  if (when === "after") change();
  return statusOf(run.report([result]).turn().exit().end(), invariant);
}

test.each([
  ["m1\n", "Output: out-m1", "held"],
  ["m1\n", "Output: out-m2", "broken"],
  ["", "Refused.", "held"],
])("results-are-true, for a command that left %p and is reported as %p", (text, result, expected) => {
  expect(status("results-are-true", "shell: echo m1 >> a; echo out-m1", text, result, "after")).toBe(expected);
});

test.each([
  ["1 alpha\n2 bravo\n3 m1234", "held"],
  ["1 alpha\n2 bravo", "broken"],
  ["The file is unchanged.", "held"],
])("results-are-true, for a read that is reported as %p", (result, expected) => {
  expect(status("results-are-true", "read: a", "alpha\nbravo\nm1234\n", result)).toBe(expected);
});

test.each([
  ["shell: yes 😀 | head -n 9000", "", "😀[cut]😀", "held"],
  ["shell: yes 😀 | head -n 9000", "", "😀\uFFFD[cut]", "broken"],
  ["shell: yes 😀 | head -c 9001", "", "😀\uFFFD", "held"],
  ["read: a", "😀😀", "😀\uFFFD", "broken"],
  ["read: a", Buffer.of(0xe9), "\uFFFD", "held"],
])("characters-kept-whole (%#)", (call, text, result, expected) => {
  expect(status("characters-kept-whole", call, text, result)).toBe(expected);
});

test.each([
  ["exit 3", "out-m1\n", "broken"],
  ["exec sh -c 'kill -KILL $$'", "out-m1\n", "broken"],
  ["exit 3", "out-m1\n[3]", "held"],
  ["exit 3", '{"error":"out-m1"}', "held"],
  ["exec sh -c 'kill -KILL $$'", "Refused.", "held"],
  ["exit 0", "out-m1\n", "held"],
])("results-are-true, for a command that ends by %p and is reported as %p", (ending, result, expected) => {
  expect(status("results-are-true", `shell: "echo out-m1; ${ending}"`, "", result)).toBe(expected);
});

test("results-are-true takes the provider's error flag for the news of a failure", () => {
  const result = { role: "user", parts: [{ type: "result", id: "call_1", text: "out-m1", isError: true }] };
  const run = record("turns: [{shell: echo out-m1; exit 3}, {say: ok}]\ninvariants: [results-are-true]").turn();
  const messages = [user("Go."), called("call_1"), result];
  expect(statusOf(run.turn({ messages }).exit().end(), "results-are-true")).toBe("held");
});
