import { compare, paint, storyOf } from "standin/report";
import { answered, called, file, record, user } from "../../../workspaces/judge/src/testing/recording.ts";
import { compared, opened } from "../model/moves.ts";
import { reduce } from "../model/reduce.ts";
import { initialState } from "../model/state.ts";
import { frameOf } from "../screen/frame.ts";

const LATIN1 = file(Buffer.from("caf\xe9\ntwo\n", "latin1"));
const MANGLED = file("caf\ufffd\n2\n");
const EDIT = `turns:
  - read: menu.txt
  - edit: { path: menu.txt, old: two, new: "2" }
    fault: { kind: close, at: mid-call }
  - edit: { path: menu.txt, old: two, new: "2" }
    result: { contains: edited }
  - say: Done.
expect:
  exit: 0
  files: { menu.txt: { hex: 636166e9 0a 32 0a } }
control:
  turns: [{ say: Nothing to do. }]
  expect: { exit: 0 }`;

/** Up to the second request, which has no reply yet. */
export function begun() {
  return record(EDIT).wait(300).turn().wait(80).report(["café 日本語\ntwo\n"]).request();
}

/** A retry, an edit, and a control. A careless harness fails at step 8, and again at its exit, step 10. */
export function editSession({ careless = true } = {}) {
  const after = careless ? MANGLED : file(Buffer.from("caf\xe9\n2\n", "latin1"));
  const session = begun().reply().wait(1200).turn().change("menu.txt", LATIN1, after).wait(90);
  session
    .report([careless ? "ok" : "edited"])
    .turn()
    .print("\x1b[31mDone.\x1b[0m\x1b]0;title\x07\n")
    .wait(40);
  session.exit().observe({ "menu.txt": after }).session().wait(300).turn().exit().end();
  return storyOf(session.trace);
}

export function compactingSession() {
  const long = [user("Go."), called("a"), answered("a"), called("b"), answered("b")];
  const session = record("turns: [{ say: One. }, { say: Two. }, { say: Three. }]").turn({ messages: long });
  session.turn({ messages: long.with(2, answered("a", "[cleared]")) });
  session.request({ side: "compaction", messages: [user("Sum it up.")] });
  session
    .turn({ messages: [user("Summary: all is well.")] })
    .exit()
    .end();
  return storyOf(session.trace);
}

const entry = (id, verdict) => ({
  case: id,
  level: "must",
  harness: "h",
  selector: [],
  file: "c.yaml",
  trace: "t",
  verdict,
});
const ENTRIES = [
  entry("files/first", "pass"),
  entry("c", "fail"),
  entry("loop/宽字符", "pass"),
  entry("retry/last", "flaky"),
];

export function stateOf(story, [width, height] = [120, 36], more = {}) {
  const view = { colour: false, width, cwd: "/", command: "standin" };
  return { ...initialState(view, height, ENTRIES, 1), ...opened(story), ...more };
}

export function heldState(size, more = {}) {
  const story = storyOf(begun().trace);
  const due = { turn: { edit: { path: "menu.txt", old: "two", new: "2" } }, path: ["turns", 1] };
  const held = { request: 2, behind: 0, due, faultPoints: ["start", "mid-call", "before-finish"] };
  const live = { entry: 0, pace: "paused", over: false, held, ...more };
  return stateOf(story, size, { entries: [entry("c")], entry: 0, step: 4, live });
}

export function comparingState(size) {
  const story = editSession();
  return stateOf(story, size, compared(compare(story, editSession({ careless: false }))));
}

/** Keys are parted by spaces. Gives the last state, and the last key's effect. */
export function pressed(state, keys) {
  const names = keys
    .split(" ")
    .filter(Boolean)
    .map((key) => (key === "space" ? " " : key));
  return names.reduce((outcome, key) => reduce(outcome.state, key), { state, effect: undefined });
}

export const screenOf = (state) => paint(frameOf(state), { colour: false });
