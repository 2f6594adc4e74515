import { visible } from "./visible.ts";

const ESCAPE = /(\\x[0-9a-f]{2}|\\u\{[0-9a-f]{1,6}\}|\\[nrt\\])/;
/** Text is cut to this many code units for each column before it is measured, so huge input costs little. */
export const UNITS_PER_COLUMN = 8;

let graphemes: Intl.Segmenter | undefined;

export function displayWidth(text: string): number {
  return Bun.stringWidth(text);
}

/** Text made visible, and cut at its end to a width. */
export function truncate(text: string, width: number): string {
  if (width <= 0) return "";
  const shown = visible(text.slice(0, width * UNITS_PER_COLUMN));
  if (text.length <= width * UNITS_PER_COLUMN && displayWidth(shown) <= width) return shown;
  return `${take(pieces(shown), width - 1).join("")}…`;
}

/** Text made visible, and cut at its start to a width. */
export function truncateStart(text: string, width: number): string {
  if (width <= 0) return "";
  const shown = visible(text.slice(-width * UNITS_PER_COLUMN));
  if (text.length <= width * UNITS_PER_COLUMN && displayWidth(shown) <= width) return shown;
  const kept = take(pieces(shown).reverse(), width - 1);
  return `…${kept.reverse().join("")}`;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - displayWidth(text))) + text;
}

export function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, displayWidth(text)), 0);
}

const LONGEST_PATH = 300;
const PATH = /^[("'`]?[\w.~@+-]*(?:\/[\w.~@+#=-]+){2,}\S*$/;

/** The path that a break at `at` would split. */
function pathAround(text: string, at: number): { start: number; end: number } | undefined {
  const start = text.lastIndexOf(" ", at) + 1;
  const end = `${text} `.indexOf(" ", at);
  return end - start <= LONGEST_PATH && PATH.test(text.slice(start, end)) ? { start, end } : undefined;
}

/**
 * Visible rows of at most a width, broken at line ends and spaces. If there is more, the last row ends in `…`.
 * A path is never split, so that it can be copied: one that is too long has a wider row to itself.
 */
export function wrap(text: string, width: number, maxRows: number): string[] {
  const rows: string[] = [];
  for (const line of text.trimEnd().split(/\r?\n/, maxRows + 1)) {
    let rest = truncate(line, width * (maxRows + 1) + LONGEST_PATH);
    while (displayWidth(rest) > width && rows.length <= maxRows) {
      const all = pieces(rest);
      const fitting = take(all, width).join("") || (all[0] ?? rest);
      const space = rest.lastIndexOf(" ", fitting.length);
      const path = pathAround(rest, fitting.length);
      const usual = space > fitting.length / 3 ? space : fitting.length;
      const end = path ? (rest.slice(0, path.start).trim() ? path.start : path.end) : usual;
      if (end === rest.length) break;
      rows.push(rest.slice(0, end).trimEnd());
      rest = rest.slice(end).trimStart();
    }
    rows.push(rest);
  }
  if (rows.length <= maxRows) return rows;
  return [...rows.slice(0, maxRows - 1), truncate(`${rows[maxRows - 1]} …`, width)];
}

/** The parts that a cut must not split: graphemes, and the escapes that `visible` writes. */
function pieces(text: string): string[] {
  graphemes ??= new Intl.Segmenter();
  const segmenter = graphemes;
  return text
    .split(ESCAPE)
    .flatMap((part, index) => (index % 2 ? part : Array.from(segmenter.segment(part), ({ segment }) => segment)));
}

function take(parts: string[], width: number): string[] {
  let used = 0;
  const end = parts.findIndex((part) => {
    used += displayWidth(part);
    return used > width;
  });
  return end < 0 ? parts : parts.slice(0, end);
}
