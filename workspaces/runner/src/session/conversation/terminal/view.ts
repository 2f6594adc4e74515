import { listOf, matchesPattern, type Screen, type Sign } from "standin/case";
import type { Slot } from "../../../sandbox/connect-slot.ts";
import type { EmulatedScreen } from "../../emulated-screen.ts";
import { measureCalm } from "./calm.ts";
import { linesOf } from "./shown.ts";

/** Between this mode's start and its end, a program draws one frame. */
const SYNCHRONIZED_OUTPUT = 2026;

export type Look = "dialog" | "asking" | "busy" | "ready" | "unknown";

/** The screen as a person takes it in: frame by frame, and by what the adapter says of it. */
export interface View {
  show(output: string): void;
  /** The last whole frame, with no blanks at the ends of its rows. */
  frame(): string;
  /** Its letters and digits: the same for as long as only spinners, timers and cursors move. */
  gist(): string;
  meets(sign: Sign | undefined): boolean;
  look(): Look;
  /** For how long the gist and the look have been as they are, in the time of `measureCalm`. */
  stillMs(): Promise<number>;
  /** Something has happened that the screen may not show yet. */
  disturb(): void;
}

function gistOf(frame: string, { spinner }: Screen): string {
  const rows = frame.split("\n").filter((row) => !spinner || !matchesPattern(spinner, row));
  return rows.join("\n").replace(/\b\d+(\.\d+)?m?s\b|[^\p{L}\p{N}]+/gu, "");
}

/** `onLines` gets all that is ever seen, however the output is cut into chunks. */
export function openView(screen: EmulatedScreen, signs: Screen, slot: Slot, onLines: (lines: string[]) => void): View {
  const { emulator } = screen;
  let [frame, gist, title] = ["", "", ""];
  let look: Look | undefined;
  let lastLook: Look | undefined;
  let stopwatch = measureCalm(slot);
  let undrawn = 0;

  const disturb = (): void => {
    stopwatch = measureCalm(slot);
  };
  const takeFrame = (): void => {
    const now = screen
      .visible()
      .split("\n")
      .map((row) => row.trimEnd())
      .join("\n")
      .trimEnd();
    if (now === frame) return;
    const before = gist;
    [frame, gist, look] = [now, gistOf(now, signs), undefined];
    if (gist !== before) disturb();
    onLines(linesOf(frame));
  };
  const isMidFrame = (): boolean => emulator.modes.synchronizedOutputMode;
  const on = (id: { prefix?: string; final: string }, act: (parameters: unknown[]) => void): unknown =>
    emulator.parser.registerCsiHandler(id, (parameters) => {
      act(parameters);
      return false;
    });

  on({ prefix: "?", final: "l" }, (modes) => modes.includes(SYNCHRONIZED_OUTPUT) && takeFrame());
  // What is about to be erased was there to be seen, even if both came in one chunk.
  on({ final: "J" }, () => isMidFrame() || onLines(linesOf(screen.visible())));
  on({ final: "K" }, ([extent]) => {
    const { baseY, cursorX, cursorY } = emulator.buffer.active;
    if (!isMidFrame() && (extent === 2 || cursorX === 0))
      onLines(linesOf(screen.text(baseY + cursorY, baseY + cursorY + 1)));
  });
  emulator.onTitleChange((text) => {
    [title, look] = [text, undefined];
  });

  const meets: View["meets"] = (sign) =>
    listOf(sign).some((one) =>
      typeof one === "string" ? matchesPattern(one, frame) : matchesPattern(one.title, title),
    );
  const lookNow = (): Look => {
    look ??= (["dialog", "asking", "busy", "ready"] as const).find((name) => meets(signs[name])) ?? "unknown";
    if (look !== lastLook) disturb();
    lastLook = look;
    return look;
  };

  return {
    meets,
    disturb,
    look: lookNow,
    frame: () => frame,
    gist: () => gist,
    show(output) {
      undrawn++;
      emulator.write(output, () => --undrawn > 0 || isMidFrame() || takeFrame());
    },
    async stillMs() {
      lookNow();
      const asked = stopwatch;
      const ms = await asked();
      if (undrawn > 0) await screen.drawn();
      lookNow();
      return asked === stopwatch ? ms : 0;
    },
  };
}
