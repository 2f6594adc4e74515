import { expect, test } from "bun:test";
import { record } from "../../../judge/src/testing/recording.ts";
import { paint } from "../line.ts";
import { spanOf } from "./at-step.ts";
import { compare } from "./compare.ts";
import { gistOf } from "./gist.ts";
import { outputLines, stepLines } from "./step.ts";
import { storyOf } from "./story.ts";

const CASE = `runs:
  - terminal:
      - await: "> "
      - type: "Hi.\\n"
      - press: ctrl-d
    turns: [{ say: Hello. }]`;

function typedSession({ last = "> Hi.\nHello.", drawing = "\x1b[1GHello." } = {}) {
  const session = record(CASE);
  const step = (index, action, text, screen) => session.add({ type: "terminal", index, action, text, screen });
  step(0, "await", "> ", "");
  step(1, "type", "Hi.\n", "日本\x1b]0;x\x07\n> ").print("\x1b[2KHi.").turn().print(drawing);
  step(2, "press", "ctrl-d", "> Hi.").add({ type: "screen", text: last }).exit().end();
  return storyOf(session.trace);
}

const text = (lines) => paint([...lines], { colour: false });
const shown = (step, unfolded = false) => text(stepLines(step, { width: 60, view: "changes", unfolded }));

test("a terminal's step tells what was done, at which screen, and from which line of the case", () => {
  const story = typedSession();
  const steps = story.steps.filter(({ event }) => event.type === "terminal");
  expect(steps.map((step) => shown(step))).toEqual([
    "what was awaited has come: >\n\nscreen    (empty)\n",
    '"Hi.\\n" is typed, at this screen\n\nscreen    日本\\x1b]0;x\\x07\n          >\n',
    "ctrl-d is pressed, at this screen\n\nscreen    > Hi.\n",
  ]);
  expect(steps.map((step) => [gistOf(story, step).kind, spanOf(story, step).line])).toEqual([
    ["await", 3],
    ["type", 4],
    ["press", 5],
  ]);
});

test("the last screen is shown at the exit, and not at the step before it", () => {
  const [before, exit] = typedSession().steps.slice(-2);
  expect(text(outputLines(before, 60))).toBe("screen    > Hi.\n");
  expect(shown(exit)).toBe("the harness exits with 0\n\nscreen    > Hi.\n          Hello.\n");
});

test("the codes that drew a screen are shown as text, when unfolded and in the output", () => {
  const exit = typedSession().steps.at(-1);
  for (const all of [shown(exit, true), text(outputLines(exit, 60))])
    expect(all).toEndWith("          Hello.\n\nstdout    \\x1b[2KHi.\\x1b[1GHello.\n");
});

test("a long screen keeps its end in sight", () => {
  const exit = typedSession({ last: Array.from({ length: 50 }, (_, row) => `row ${row}`).join("\n") }).steps.at(-1);
  expect(shown(exit)).toMatch(/screen {4}… \d+ earlier lines folded\n[\s\S]* row 49\n$/);
  expect(shown(exit)).not.toContain("row 0");
  expect(shown(exit, true)).toContain("screen    row 0\n");
});

test("terminals are compared by what they show, however it was drawn", () => {
  expect(compare(typedSession(), typedSession({ drawing: "Hello." })).first).toBeUndefined();
  expect(compare(typedSession(), typedSession({ last: "Bye." })).pairs.at(-1).differences).toEqual([
    { aspect: "screen", left: "> Hi.\nHello.", right: "Bye.", wording: true },
  ]);
});
