import { expect, test } from "bun:test";
import { answered, called, file, record, statusOf, user } from "../testing/recording.ts";

// The fuzzer's rules where a run has several prompts, or several agents.

const status = (invariant, yaml, play) =>
  statusOf(play(record(`${yaml}\ninvariants: [${invariant}]`)).end(), invariant);

/** Each prompt is its turns, which are all used, and how it ends. `between` gives the next one its history. */
function afterPrompts(invariant, prompts, between) {
  const entries = prompts.map(([turns], index) => `{prompt: ${index ? "On." : "Go."}, turns: [${turns}]}`);
  return status(invariant, `conversation: [${entries}]`, (run) => {
    for (const [prompt, [turns, ends]] of prompts.entries()) {
      run.add({ type: "user", prompt, action: "prompt" });
      for (const [index, turn] of turns.entries()) {
        run.request({ prompt, ...(prompt > 0 && index === 0 && between && { messages: between }) });
        run.reply(["conversation", prompt, "turns", index]);
        if (turn.includes("shell")) run.report(["ok"]);
      }
      if (ends === "cancelled") run.add({ type: "user", prompt, action: "cancel" });
      run.add({ type: "prompt-end", prompt, ends, shown: "", running: [] });
    }
    return run.exit();
  });
}

const [CALL, ANSWER, ERROR] = ["{shell: a}", "{say: Fine.}", "{error: server}"];
const SURVIVED = [[ERROR, ANSWER], "done"];

test.each([
  ["finishes-or-fails", [[[CALL], "done"]], "broken"],
  ["finishes-or-fails", [[[CALL], "cancelled"]], "held"],
  ["finishes-or-fails", [SURVIVED, [[ANSWER], "error"]], "broken"],
  ["finishes-or-fails", [[[ERROR], "done"]], "held"],
  ["faults-noticed", [[[ERROR], "done"]], "broken"],
  ["faults-noticed", [[[ERROR], "error"]], "held"],
  ["recovers-again", [SURVIVED, [[ERROR], "error"]], "broken"],
  ["recovers-again", [SURVIVED, [[ERROR], "cancelled"]], "held"],
  [
    "recovers-again",
    [
      [[ERROR], "error"],
      [[ERROR], "error"],
    ],
    "held",
  ],
  [
    "wait-honoured",
    [
      [["{error: {kind: rate-limit, retryAfter: 5s}}"], "cancelled"],
      [[ANSWER], "done"],
    ],
    "held",
  ],
])("%s, for the prompts %j", (invariant, prompts, expected) => {
  expect(afterPrompts(invariant, prompts)).toBe(expected);
});

test.each(["cancelled", "error"])("a prompt that ended as %s leaves its finished rounds to the next", (ends) => {
  const prompts = [
    [[CALL, ERROR], ends],
    [[ANSWER], "done"],
  ];
  const round = [called("call_1", { input: "a" }), answered("call_1")];
  const keeping = (kept) => afterPrompts("resume-keeps-history", prompts, [user("Go."), ...kept, user("On.")]);
  expect([keeping(round), keeping([])]).toEqual(["held", "broken"]);
});

/** Plays a delegation whose sub-agent has these turns. */
function afterDelegating(invariant, turns, result, meanwhile = () => {}) {
  return status(invariant, `turns: [{delegate: {prompt: Look., turns: [${turns}]}}, {say: ok}]`, (run) => {
    run.turn();
    for (const index of turns.keys()) {
      run.request({ messages: [user("Look.")] }).reply(["turns", 0, "delegate", "turns", index]);
      if (index === 0) meanwhile(run);
    }
    const messages = [user("Go."), called("call_1", {}, "delegate"), answered("call_1", result)];
    return run.request({ messages }).reply(1).exit();
  });
}

test.each([
  [["{say: It is m7.}"], "Said: It is m7.", "held"],
  [["{say: It is m7.}"], "It is done.", "broken"],
  [["{say: It is m7., fault: close}"], "It failed.", "held"],
])("after a sub-agent's %p, its parent is told %p", (turns, result, expected) => {
  expect(afterDelegating("results-are-true", turns, result)).toBe(expected);
});

test("a sub-agent's calls are held to the model of files", () => {
  const turns = ["{shell: echo m1 >> log}", ANSWER];
  const leaving = (text) =>
    afterDelegating("files-as-modelled", turns, "Fine.", (run) => run.change("log", undefined, file(text)));
  expect([leaving("m1\n"), leaving("")]).toEqual(["held", "broken"]);
});

test("a parent that goes on after its sub-agent gave up makes no retry", () => {
  expect(afterDelegating("wait-honoured", ["{error: {kind: rate-limit, retryAfter: 5s}}"], "Failed.")).toBe("held");
});

test.each([
  ["{note: 'got {{arguments}}'}", 'got {"text":"m7"}', "held"],
  ["{note: 'got {{arguments}}'}", "got {}", "broken"],
  ["{note: {result: full, does: error}}", "It failed.", "broken"],
  ["{note: got, crash: {does: exit}}", "The server is gone.", "held"],
])("with the MCP tools %s, the model is told %p", (tools, result, expected) => {
  const call = "{mcp: {server: s, tool: note, arguments: {text: m7}}}";
  const yaml = `settings: {mcp: {s: {tools: ${tools}}}}\nturns: [${call}, {say: ok}]`;
  expect(status("results-are-true", yaml, (run) => run.turn().report([result]).turn().exit())).toBe(expected);
});
