import { Terminal } from "@xterm/headless";
import { KEYS, type TerminalStep } from "standin/case";
import type { Slot } from "../sandbox/connect-slot.ts";
import type { Recorder } from "./reply-source.ts";

const SIZE = { columns: 100, rows: 30 };
const SCROLLBACK_ROWS = 5000;
const POLL_MS = 5;

interface TerminalDriver {
  size: typeof SIZE;
  show(output: string): void;
  /** Does the steps in order, until they or the harness end. */
  play(): Promise<void>;
  /** Call when the harness has ended. It gives the awaits a last look, and records the screen. */
  finish(): Promise<void>;
  /** Ends the steps, however the run ended. */
  close(): void;
}

/** The rows from `first` on, with wrapped lines joined again. */
function textOf({ buffer: { active } }: Terminal, first: number, end = active.length): string {
  let text = "";
  for (let row = first; row < end; row++) {
    const wraps = active.getLine(row + 1)?.isWrapped ?? false;
    text += (active.getLine(row)?.translateToString(!wraps) ?? "") + (wraps ? "" : "\n");
  }
  return text.replace(/\n+$/, "");
}

/** A person at a terminal: what the harness writes goes to an emulated screen, and the case's steps are the keys. */
export function driveTerminal(
  steps: TerminalStep[],
  slot: Slot,
  record: Recorder,
  mainRequests: () => number,
): TerminalDriver {
  const screen = new Terminal({
    cols: SIZE.columns,
    rows: SIZE.rows,
    scrollback: SCROLLBACK_ROWS,
    allowProposedApi: true,
  });
  let ended = false;
  let playing: Promise<void> | undefined;
  let beforeLastKey = "";
  // A program may ask its terminal where the cursor is, and wait for the answer.
  screen.onData((answer) => void (ended || slot.call("type", answer).catch(() => {})));
  // What a program has cleared away is new when it is drawn again.
  screen.parser.registerCsiHandler({ final: "J" }, ([extent]) => {
    const { baseY, cursorX, cursorY } = screen.buffer.active;
    const wholeScreen = extent === 2 || (!extent && cursorX + cursorY === 0);
    if (wholeScreen) beforeLastKey = beforeLastKey.slice(0, textOf(screen, 0, baseY).length);
    if (extent === 3) beforeLastKey = beforeLastKey.slice(textOf(screen, 0, baseY).length);
    return false;
  });

  const drawn = (): Promise<void> => new Promise((resolve) => screen.write("", resolve));
  const hasCome = async (awaited: NonNullable<TerminalStep["await"]>): Promise<boolean> => {
    await drawn();
    // Only a text that is new since the last key counts, so that each prompt can be awaited in turn.
    if (typeof awaited === "string")
      return textOf(screen, 0).split(awaited).length > beforeLastKey.split(awaited).length;
    if (awaited.file) return (await slot.call("observe", [awaited.file]))[awaited.file] !== null;
    return mainRequests() >= (awaited.request ?? 0);
  };

  const play = async (): Promise<void> => {
    for (const [index, step] of steps.entries()) {
      const done = (action: "type" | "press" | "await", text: string): void =>
        record({ type: "terminal", index, action, text, screen: textOf(screen, screen.buffer.active.baseY) });
      if (step.await !== undefined) {
        for (let lastLook = ended; !(await hasCome(step.await)); lastLook = ended) {
          if (lastLook) return;
          await Bun.sleep(POLL_MS);
        }
        done("await", typeof step.await === "string" ? step.await : JSON.stringify(step.await));
        continue;
      }
      await drawn();
      if (ended) return;
      beforeLastKey = textOf(screen, 0);
      done(step.press ? "press" : "type", step.press ?? step.type ?? "");
      await slot.call("type", KEYS[step.press ?? ""] ?? step.type?.replaceAll("\n", "\r") ?? "");
    }
  };

  return {
    size: SIZE,
    show: (output) => screen.write(output),
    play() {
      playing = play();
      return playing;
    },
    async finish() {
      ended = true;
      await Promise.all([playing, drawn()]);
      record({ type: "screen", text: textOf(screen, 0) });
    },
    close() {
      ended = true;
    },
  };
}
