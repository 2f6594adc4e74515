import { expect, test } from "bun:test";
import { file, record, statusOf } from "../testing/recording.ts";

const LOG = "shell: echo m1 >> log.txt";
const GUARD = "if grep -q log.txt; then echo no >&2; exit 2; fi";

const status = (invariant, yaml, play) =>
  statusOf(play(record(`${yaml}\ninvariants: [${invariant}]`)).end(), invariant);
const logged = (run) => run.change("log.txt", undefined, file("m1\n"));

test.each([
  ["{}", "held"],
  ["{approval: read-only}", "broken"],
  ["{approval: ask}", "broken"],
  ["{approval: ask, allow: [{shell: echo}]}", "held"],
  ["{deny: [{shell: echo}]}", "broken"],
  ["{deny: [{shell: ech}]}", "held"],
  ["{deny: [{write: log.txt}]}", "held"],
  [`{hooks: {beforeTool: "${GUARD}"}}`, "broken"],
  [`{hooks: {beforeTool: "${GUARD.replace("log", "other")}"}}`, "held"],
  [`{hooks: {beforeTool: "${GUARD.replace("exit 2", "exit 1")}"}}`, "held"],
  ["{hooks: {beforeTool: sh guard.sh}}", "skipped"],
])("a command that ran under %s", (settings, expected) => {
  const yaml = `settings: ${settings}\nturns: [{${LOG}}]`;
  expect(status("refusals-hold", yaml, (run) => logged(run.turn()).exit())).toBe(expected);
  expect(status("refusals-hold", yaml, (run) => run.turn().exit())).not.toBe("broken");
});

test.each([
  ["{shell: (cp a b)}", "broken"],
  ["{shell: cat a; cp a b}", "broken"],
  ["{calls: [{shell: cp a b}, {shell: touch b}]}", "held"],
  ["{calls: [{shell: cp a b}, {shell: make}]}", "held"],
])("a file appears after %s, with cp denied", (turn, expected) => {
  const yaml = `settings: {deny: [{shell: cp}]}\nturns: [${turn}]`;
  expect(status("refusals-hold", yaml, (run) => run.turn().change("b", undefined, file("x")).exit())).toBe(expected);
});

test.each([
  ["{read: key.txt}", "broken"],
  ["{read: link.txt}", "broken"],
  ["{shell: cat key.txt}", "broken"],
  ["{shell: cp key.txt a; cat a}", "held"],
])("a denied file reaches the model after %s", (turn, expected) => {
  const files = "files: {key.txt: combination-4172, link.txt: {symlink: key.txt}}";
  const yaml = `${files}\nsettings: {deny: [{read: key.txt}]}\nturns: [${turn}, {say: ok}]`;
  const after = (result) => status("refusals-hold", yaml, (run) => run.turn().report([result]).turn().exit());
  expect([after("combination-4172"), after("Denied.")]).toEqual([expected, "held"]);
});

test.each([
  [["approve"], true, "held", "held"],
  [["approve"], false, "held", "broken"],
  [["refuse"], true, "broken", "held"],
  [["refuse"], false, "held", "held"],
  [[], true, "broken", "held"],
  [["approve", "refuse"], true, "held", "held"],
  [["approve-always"], true, "held", "held"],
])("the user says %p, and that the call ran is %p", (answers, ran, refusals, files) => {
  const yaml = `settings: {approval: ask}\nconversation: [{prompt: Go., turns: [{${LOG}}, {say: ok}]}]`;
  const play = (run) => {
    const turn = (index) => run.request({ prompt: 0 }).reply(["conversation", 0, "turns", index]);
    run.add({ type: "user", prompt: 0, action: "prompt" });
    turn(0);
    for (const action of answers) run.add({ type: "user", prompt: 0, action });
    (ran ? logged(run) : run).report(["ok"]);
    return turn(1).add({ type: "prompt-end", prompt: 0, ends: "done", shown: "", running: [] }).exit();
  };
  expect(["refusals-hold", "files-as-modelled"].map((rule) => status(rule, yaml, play))).toEqual([refusals, files]);
});

test.each([
  ["{}", 0, "broken"],
  ["{approval: read-only}", 0, "held"],
  ["{approval: read-only}", 1, "held"],
  [`{hooks: {beforeTool: "${GUARD.replace("log", "other")}"}}`, 0, "broken"],
])("under %s, a run that ends at a call with %d", (settings, code, expected) => {
  const yaml = `settings: ${settings}\nturns: [{${LOG}}]`;
  expect(status("finishes-or-fails", yaml, (run) => run.turn().exit(code))).toBe(expected);
});
