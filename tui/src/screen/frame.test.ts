import { expect, test } from "bun:test";
import { lineWidth, storyOf } from "standin/report";
import { expectFrame } from "../testing/frames.ts";
import {
  begun,
  compactingSession,
  comparingState,
  editSession,
  heldState,
  pressed,
  screenOf,
  stateOf,
} from "../testing/samples.ts";
import { frameOf } from "./frame.ts";

function cutOff(size) {
  const { trace } = begun();
  trace.damage.push("this trace was cut off; it was read up to its last whole line");
  return stateOf(storyOf(trace), size);
}

const recorded = (keys) => (size) => pressed(stateOf(editSession(), size), keys).state;
const SCENES = {
  "first-failure": recorded(""),
  "file-change": recorded("k"),
  exit: recorded("f"),
  "request-changes": recorded("g j j j"),
  "case-source": recorded("f [ ["),
  cases: recorded("1"),
  help: recorded("?"),
  compaction: (size) => pressed(stateOf(compactingSession(), size), "G k k").state,
  "cut-off": cutOff,
  compare: comparingState,
  "live-held": heldState,
  "live-inject": (size) => pressed(heldState(size), "i 1").state,
  "live-gave-up": (size) => heldState(size, { gaveUp: { request: 1, heldMs: 61_000 } }),
};

for (const size of [
  [80, 24],
  [120, 36],
]) {
  test.each(Object.keys(SCENES))(`the frame of %s at ${size.join("x")}`, (name) => {
    expectFrame(name, size, screenOf(SCENES[name](size)));
  });
}

test("every frame fills the terminal exactly, and holds no control character", () => {
  for (const size of [
    [60, 16],
    [80, 24],
    [99, 25],
    [100, 16],
    [213, 57],
  ]) {
    for (const scene of Object.values(SCENES)) {
      let state = scene(size);
      for (const key of "] ] ] ] tab tab + G tab + escape escape d d v escape".split(" ")) {
        const frame = frameOf(state);
        expect(frame.map(lineWidth)).toEqual(Array(size[1]).fill(size[0]));
        expect(frame.flat().some(({ text }) => /\p{Cc}/u.test(text))).toBe(false);
        state = pressed(state, key).state;
      }
    }
  }
});

test("a terminal that is too small is told so", () => {
  expect(screenOf(stateOf(editSession(), [50, 10]))).toBe("Enlarge the terminal to 60x16, or press q.\n");
});
