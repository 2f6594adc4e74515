import pico from "picocolors";
import type { View } from "./view.ts";
import { visible } from "./visible.ts";
import { displayWidth, truncate, wrap } from "./width.ts";

export type Tone = "good" | "bad" | "warning" | "accent" | "dim" | "strong";

export interface Segment {
  text: string;
  tone?: Tone;
}

/** One row of output. Every function that returns lines has already made their text visible. */
export type Line = Segment[];

const colours = pico.createColors(true);
const PAINTS: Record<Tone, (text: string) => string> = {
  good: colours.green,
  bad: colours.red,
  warning: colours.yellow,
  accent: colours.cyan,
  dim: colours.dim,
  strong: colours.bold,
};

/** A segment whose text is made visible. */
export function segment(text: string, tone?: Tone): Segment {
  return tone ? { text: visible(text), tone } : { text: visible(text) };
}

/** Lines as text, each with its line end. The only escape codes in it are those of the tones. */
export function paint(lines: Line[], view: Pick<View, "colour">): string {
  const painted = ({ text, tone }: Segment): string => {
    const shown = visible(text);
    // Trailing spaces stay outside the colour, where the end of a line can shed them.
    const inked = shown.trimEnd();
    return view.colour && tone && inked ? PAINTS[tone](inked) + shown.slice(inked.length) : shown;
  };
  return lines.map((line) => `${line.map(painted).join("").trimEnd()}\n`).join("");
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, { text }) => sum + displayWidth(text), 0);
}

/** A line cut to a width, with `…` where it was cut. */
export function clip(line: Line, width: number): Line {
  if (lineWidth(line) <= width) return line;
  const kept: Line = [];
  for (const part of line) {
    const room = width - lineWidth(kept);
    if (displayWidth(part.text) >= room) return [...kept, { ...part, text: truncate(`${part.text}…`, room) }];
    kept.push(part);
  }
  return kept;
}

export function indent(lines: Line[], columns: number): Line[] {
  return lines.map((line) => (line.length > 0 ? [segment(" ".repeat(columns)), ...line] : line));
}

/** Wrapped text that starts after a lead, and goes on under its own start. */
export function hanging(lead: Line, { text, tone }: Segment, width: number, maxRows: number): Line[] {
  const margin = lineWidth(lead);
  return wrap(text, Math.max(10, width - margin), maxRows).map((row, index) => [
    ...(index === 0 ? lead : [segment(" ".repeat(margin))]),
    segment(row, tone),
  ]);
}

/** Blocks with an empty line between them. Empty blocks leave no gap. */
export function paragraphs(blocks: Line[][]): Line[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? [[], ...block] : block));
}
