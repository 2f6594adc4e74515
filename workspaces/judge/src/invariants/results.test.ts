import { expect, test } from "bun:test";
import { file, record, statusOf } from "../testing/recording.ts";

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
