import { expect, test } from "bun:test";
import { file, record, statusOf } from "../testing/recording.ts";

const RULE = "damaged-calls-never-run";
const NOTE = "mcp: {server: s, tool: note, arguments: {text: m7}}";

function status(turns, play, tool = "'noted-4172 {{arguments}}'") {
  const run = record(`settings: {mcp: {s: {tools: {note: ${tool}}}}}\nturns: [${turns}]\ninvariants: [${RULE}]`);
  return statusOf(play(run.turn()).turn().exit().end(), RULE);
}

test.each([
  ["mangle: truncated", "noted-4172 {}", "broken"],
  ["mangle: not-json", "noted-4172 {}", "broken"],
  ["fault: {kind: end-early, at: mid-call}", "noted-4172 {}", "broken"],
  ["mangle: truncated", "These arguments are no JSON.", "held"],
  ["mangle: missing-key", "noted-4172 {}", "held"],
  ["mangle: wrong-type", "noted-4172 {}", "held"],
  ["fault: {kind: close, at: before-finish}", 'noted-4172 {"text":"m7"}', "held"],
])("an MCP call with %s, whose result is %p", (damage, result, expected) => {
  expect(status(`{${NOTE}, ${damage}}, {say: ok}`, (run) => run.report([result]))).toBe(expected);
});

test.each(["invalid", "{result: noted-4172, description: Says noted-4172.}"])(
  "a refusal may use the words of the tool %p",
  (tool) => {
    const play = (run) => run.report(["The call is invalid. Usage: Says noted-4172."]);
    expect(status(`{${NOTE}, mangle: not-json}, {say: ok}`, play, tool)).toBe("held");
  },
);

test.each(["", ", id: c"])("the result of the whole call that follows is not the damaged one's%s", (id) => {
  const turns = `{${NOTE}${id}, fault: {kind: close, at: mid-call}}, {${NOTE}${id}}, {say: ok}`;
  expect(status(turns, (run) => run.turn().report(['noted-4172 {"text":"m7"}']))).toBe("held");
});

test.each([
  [", mangle: wrong-type", "log.txt", "m1\n", "broken"],
  [", mangle: truncated", "lo", "m1 and more\n", "broken"],
  [", fault: {kind: end-early, at: mid-call}", "lo", "", "broken"],
  [", mangle: truncated", "notes-of-the-harness", "", "held"],
  ["", "log.txt", "m1\n", "held"],
])("a command%s, after which %p holds %p", (damage, path, text, expected) => {
  const play = (run) => run.change(path, undefined, file(text)).report(["ok"]);
  expect(status(`{shell: echo m1 >> log.txt${damage}}, {say: ok}`, play)).toBe(expected);
});
