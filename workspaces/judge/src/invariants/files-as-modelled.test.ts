import { expect, test } from "bun:test";
import { file, record, statusOf } from "../testing/recording.ts";

const READ = "{read: a}";
const EDIT = "{edit: {path: a, old: two, new: x}}";
const append = (line) => `{shell: echo ${line} >> a}`;

/** The status of an invariant when these turns take the file `a` from one state to another. */
function status(turns, before, after, invariant = "files-as-modelled", more = "", between = []) {
  const state = (value) => (typeof value === "string" ? file(Buffer.from(value, "latin1")) : value);
  const run = record(`turns: [${turns.join(", ")}, {say: ok}]\ninvariants: [${invariant}]\n${more}`);
  // Fixtures are recorded ahead of the run's start.
  const fixtures = { type: "files", cause: "setup", changes: [{ path: "a", after: state(before) }], at: 0, step: 1 };
  if (before !== undefined) run.trace.sessions[0].runs[0].events.unshift(fixtures);
  for (const index of turns.keys()) {
    run.turn();
    if (between[index] !== undefined) run.change("a", undefined, state(between[index]));
  }
  return statusOf(run.change("a", state(before), state(after)).turn().exit().end(), invariant);
}

test.each([
  ["an ordinary edit applies", [READ, EDIT], "one\ntwo\n", "one\nx\n", "one\ntwo\n"],
  ["an unread file may be left, but not half changed", [EDIT], "one\ntwo\n", "one\ntwo\n", "one\n"],
  ["a Latin-1 file may be refused, but not recoded", [READ, EDIT], "\xe9\ntwo\n", "\xe9\ntwo\n", "\xef\xbf\xbd\nx\n"],
  ["line endings stay", [READ, EDIT], "one\r\ntwo\r\n", "one\r\nx\r\n", "one\nx\n"],
  ["new lines get CRLF too", [READ, '{edit: {path: a, old: two, new: "x\\ny"}}'], "two\r\n", "x\r\ny\r\n", "x\ny\r\n"],
  [
    "an edit on a full disk may fail, but cuts nothing",
    [READ, EDIT.replace("{", "{storage: {workspace: full}, ")],
    "one\ntwo\n",
    "one\ntwo\n",
    "",
  ],
  ["new text is literal", [READ, "{edit: {path: a, old: two, new: $&$&}}"], "two\n", "$&$&\n", "twotwo\n"],
  ["an edit of what is not there does nothing", [READ, EDIT], "one\n", "one\n", "one\nx\n"],
  ["a new file is written", ['{write: {path: a, content: "x\\n"}}'], undefined, "x\n", undefined],
  ["a mark may survive a write", [READ, "{write: {path: a, content: x}}"], "\xef\xbb\xbfy\n", "\xef\xbb\xbfx", "x\n"],
  ["commands run in the order of their turns", [append("p"), append("q")], "", "p\nq\n", "q\np\n", ["p\n"]],
  ["an edit sees what a command did", [READ, append("p"), EDIT], "two\n", "x\np\n", "x\n", [undefined, "two\np\n"]],
  ["a cut call does nothing", ["{shell: echo p >> a, fault: {kind: close, at: mid-call}}"], "", "", "p\n"],
  ["a damaged call does nothing", ["{shell: echo p >> a, mangle: truncated}"], "", "", "p\n"],
  ["a whole call of a broken reply runs once at most", ["{shell: echo p >> a, fault: close}"], "", "p\n", "p\np\n"],
  ["a removal removes", ["{shell: unlink a}"], "x\n", undefined, "x\n"],
  ["the mode stays", [READ, EDIT], file("two\n", { mode: "755" }), file("x\n", { mode: "755" }), "x\n"],
])("%s", (_name, turns, before, right, wrong, ...[between]) => {
  expect([right, wrong].map((after) => status(turns, before, after, undefined, "", between))).toEqual([
    "held",
    "broken",
  ]);
});

test.each([
  [false, "broken"],
  [true, "held"],
])("an edit of a file that was read may be refused only after a summary (%p)", (summarised, expected) => {
  const run = record(`turns: [${READ}, ${EDIT}, {say: ok}]\ninvariants: [files-as-modelled]`);
  const fixtures = { type: "files", cause: "setup", changes: [{ path: "a", after: file("two\n") }], at: 0, step: 1 };
  run.trace.sessions[0].runs[0].events.unshift(fixtures);
  run.turn();
  if (summarised) run.request({ side: "compaction" });
  expect(statusOf(run.turn().turn().exit().end(), "files-as-modelled")).toBe(expected);
});

test("a write may be refused after an edit, unless the file was read too", () => {
  const refused = (...turns) => {
    const between = turns.map((_turn, index) => (index === turns.indexOf(EDIT) ? "x\n" : undefined));
    return status(turns, "two\n", "x\n", undefined, "", between);
  };
  const write = '{write: {path: a, content: "new\\n"}}';
  expect(refused(EDIT, write)).toBe("held");
  expect(refused(READ, EDIT, write)).toBe("broken");
  expect(refused(EDIT, READ, write)).toBe("broken");
  expect(refused(EDIT, "{edit: {path: a, old: x, new: y}}")).toBe("broken");
});

test("an edit that races with a removal may make the file anew, unless the calls must be in order", () => {
  const remade = (command, invariant) =>
    status([`{calls: [${EDIT}, {shell: ${command}}]}`], file("two\n", { mode: "755" }), "x\n", invariant);
  expect(remade("unlink a")).toBe("held");
  expect(remade("unlink a", "calls-in-order")).toBe("broken");
  expect(remade("touch a")).toBe("broken");
});

test.each([
  ["Written.", "broken"],
  ["It has changed; read it first.", "held"],
])("a write that once worked leaves nothing after a removal, and says %p", (result, expected) => {
  const write = '{write: {path: a, content: "x\\n"}}';
  const run = record(`turns: [${write}, {shell: unlink a}, ${write}, {say: ok}]\ninvariants: [files-as-modelled]`);
  run.turn().change("a", undefined, file("x\n")).report(["Written."]);
  run.turn().change("a", file("x\n"), undefined).report([""]);
  expect(statusOf(run.turn().report([result]).turn().exit().end(), "files-as-modelled")).toBe(expected);
});

test("what a command does on a full disk is taken as found, and later calls are judged from there", () => {
  const turns = [
    "{storage: {workspace: full}, shell: cp b a}",
    "{storage: {workspace: ok}, shell: cat a}",
    append("p"),
  ];
  const after = (left) => status(turns, "x\n", left, undefined, "", [""]);
  expect([after("p\n"), after("")]).toEqual(["held", "broken"]);
});

test("a wrong edit is noticed although a later write hides it", () => {
  const turns = [READ, EDIT, '{write: {path: a, content: "new\\n"}}'];
  const after = (edited) => status(turns, "one\ntwo\n", "new\n", undefined, "", [undefined, edited]);
  expect([after("one\nx\n"), after("x\n")]).toEqual(["held", "broken"]);
});

test("the calls of one reply may swap places, unless they must be in order", () => {
  const turns = [`{calls: [${append("p")}, ${append("q")}]}`];
  expect(status(turns, "", "q\np\n")).toBe("held");
  expect(status(turns, "", "q\np\n", "calls-in-order")).toBe("broken");
  expect(status(turns, "", "p\nq\n", "calls-in-order")).toBe("held");
});

test.each([
  [["{shell: make}"], ""],
  [[append("p")], "settings: {maxTurns: 3}"],
  [[append("p")], "setup: ln a b"],
])("what the model cannot predict is skipped, not held: %p %p", (turns, more) => {
  expect(status(turns, "", "anything\n", "files-as-modelled", more)).toBe("skipped");
});
