/** @jsxImportSource react */
import { Box, type Key, Text, type TextProps, useApp, useInput, useWindowSize } from "ink";
import { memo, type ReactNode, useEffect, useSyncExternalStore } from "react";
import type { Tone, View } from "standin/report";
import type { Viewer } from "../effects/viewer.ts";
import type { Cell, Row } from "./panel.ts";

export type Terminal = Parameters<Viewer["attach"]>[0];
export type Sized = { view: View; height: number };

/** What the screen draws, and passes keys on to. */
export interface Shown<State> extends Pick<Viewer, "subscribe" | "press" | "attach" | "isEditing"> {
  state(): State;
}

export type Frame<State> = (state: State) => Row[];

const STYLES: Record<Tone | NonNullable<Cell["highlight"]>, TextProps> = {
  good: { color: "green" },
  bad: { color: "red" },
  warning: { color: "yellow" },
  accent: { color: "cyan" },
  dim: { dimColor: true },
  strong: { bold: true },
  cursor: { backgroundColor: "blue", color: "whiteBright", bold: true },
  match: { backgroundColor: "yellow", color: "black" },
};

const NAMED_KEYS: [keyof Key, string][] = [
  ["upArrow", "up"],
  ["downArrow", "down"],
  ["leftArrow", "left"],
  ["rightArrow", "right"],
  ["pageUp", "pageup"],
  ["pageDown", "pagedown"],
  ["home", "home"],
  ["end", "end"],
  ["return", "enter"],
  ["escape", "escape"],
  ["backspace", "backspace"],
];
const CONTROLS: Record<string, string> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\x7f": "backspace",
  "\x03": "ctrl-c",
  "\x15": "ctrl-u",
};

/** Keys that are pressed quickly, or pasted, arrive as one string. */
function keysOf(input: string, key: Key): string[] {
  if (key.tab) return [key.shift ? "shift-tab" : "tab"];
  const named = NAMED_KEYS.find(([flag]) => key[flag]);
  if (named) return [named[1]];
  if (key.ctrl) return [`ctrl-${input}`];
  // Escape and the key after it, pressed quickly, read as one key with Alt.
  return [...(key.meta ? ["escape"] : []), ...[...input].map((character) => CONTROLS[character] ?? character)];
}

/** Neighbours of one style become one cell, as Ink's work grows with their number. */
function merged(row: Row, colour: boolean): Row {
  const cells: Row = [];
  for (const { text, tone, highlight } of row) {
    const last = cells.at(-1);
    if (last && (!colour || (last.tone === tone && last.highlight === highlight))) last.text += text;
    else if (text !== "") cells.push(colour ? { text, tone, highlight } : { text });
  }
  return cells;
}

const ScreenRow = memo(
  ({ cells }: { cells: Row }): ReactNode => (
    <Text wrap="truncate">
      {cells.map(({ text, tone, highlight }, index) => {
        const style = highlight ?? tone;
        return (
          <Text key={index} {...(style && STYLES[style])}>
            {text}
          </Text>
        );
      })}
    </Text>
  ),
  (before, after) => Bun.deepEquals(before, after),
);

export function Screen<State extends Sized>({
  viewer,
  frameOf,
}: {
  viewer: Shown<State>;
  frameOf: Frame<State>;
}): ReactNode {
  const state = useSyncExternalStore(viewer.subscribe, viewer.state);
  const { columns, rows } = useWindowSize();
  const { suspendTerminal } = useApp();
  useEffect(() => viewer.attach({ columns, rows, suspend: suspendTerminal }), [viewer, columns, rows, suspendTerminal]);
  useInput((input, key) => keysOf(input, key).forEach(viewer.press));

  return (
    <Box flexDirection="column">
      {frameOf({ ...state, view: { ...state.view, width: columns }, height: rows }).map((row, index) => (
        <ScreenRow key={index} cells={merged(row, state.view.colour)} />
      ))}
    </Box>
  );
}
