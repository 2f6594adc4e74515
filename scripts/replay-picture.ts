// Draws docs/replay.svg from the real screen: runs some cases, opens `standin replay` in a pseudo-terminal, and copies its cells.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { IBufferCell, Terminal } from "@xterm/headless";
import { inTerminal, STANDIN } from "../tui/src/testing/terminal.ts";

const ROOT = join(import.meta.dir, "..");
const CASES = ["files/edit-keeps-bytes", "loop/write-then-shell", "recovery/cut-call-is-forgotten"];
const [COLUMNS, ROWS] = [124, 30];
const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [8.4, 18, 14];
const [PAPER, INK, DIM_INK] = ["#14171c", "#d5dae2", "#7d8590"];
const PALETTE: Record<number, string> = {
  0: PAPER,
  1: "#ff7b72",
  2: "#56d364",
  3: "#e3b341",
  4: "#1f5fbf",
  6: "#56c8d8",
  15: "#ffffff",
};
/** Fonts leave gaps between box characters, so they are drawn: the arms of each, and whether it is heavy. */
const BOXES: Record<string, string> = {
  "─": "lr",
  "│": "ud",
  "╭": "rd",
  "╮": "ld",
  "╰": "ru",
  "╯": "lu",
  "━": "lr!",
  "┃": "ud!",
  "┏": "rd!",
  "┓": "ld!",
  "┗": "ru!",
  "┛": "lu!",
};

const xOf = (column: number): number => Number((MARGIN + column * CELL_WIDTH).toFixed(1));

function inkOf(cell: IBufferCell): string {
  return (cell.isFgPalette() ? PALETTE[cell.getFgColor()] : undefined) ?? (cell.isDim() ? DIM_INK : INK);
}

function armsOf(arms: string, column: number, top: number): string {
  const [x, y] = [xOf(column + 0.5), top + CELL_HEIGHT / 2];
  const ends: Record<string, string> = {
    l: `${xOf(column)} ${y}`,
    r: `${xOf(column + 1)} ${y}`,
    u: `${x} ${top}`,
    d: `${x} ${top + CELL_HEIGHT}`,
  };
  return `M${ends[arms.charAt(0)]} ${x} ${y} ${ends[arms.charAt(1)]}`;
}

function svgOf({ buffer }: Terminal): string {
  const papers: string[] = [];
  const strokes = new Map<string, string>();
  const words: { style: string; text: string; columns: number[]; top: number }[] = [];
  for (let row = 0; row < ROWS; row++) {
    const top = MARGIN + row * CELL_HEIGHT;
    for (let column = 0; column < COLUMNS; column++) {
      const cell = buffer.active.getLine(row)?.getCell(column) as IBufferCell;
      const [character, last] = [cell.getChars().trim(), words.at(-1)];
      const arms = BOXES[character];
      const style = arms
        ? `stroke="${inkOf(cell)}" stroke-width="${arms.endsWith("!") ? 2 : 1}"`
        : `fill="${inkOf(cell)}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
      if (cell.isBgPalette())
        papers.push(
          `<rect x="${xOf(column)}" y="${top}" width="9" height="${CELL_HEIGHT}" fill="${PALETTE[cell.getBgColor()]}"/>`,
        );
      if (arms) strokes.set(style, (strokes.get(style) ?? "") + armsOf(arms, column, top));
      else if (character && last?.style === style && last.top === top && last.columns.at(-1) === column - 1) {
        last.text += character;
        last.columns.push(column);
      } else if (character) words.push({ style, text: character, columns: [column], top });
    }
  }
  const [width, height] = [xOf(COLUMNS) + MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14">`,
    "<title>standin replay, open on a failing case</title>",
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    papers.join(""),
    ...[...strokes].map(([style, path]) => `<path fill="none" ${style} d="${path}"/>`),
    ...words.map(
      ({ style, text, columns, top }) =>
        `<text x="${xOf(columns[0] ?? 0)}" y="${top + 14}" ${style}>${Bun.escapeHTML(text)}</text>`,
    ),
    "</svg>\n",
  ].join("\n");
}

const folder = mkdtempSync(join(tmpdir(), "standin-picture-"));
try {
  for (const id of CASES) cpSync(join(ROOT, `cases/${id}.yaml`), join(folder, `cases/${id}.yaml`));
  Bun.spawnSync([...STANDIN, "run", "--harness", "reference", "--harness", "hollow"], { cwd: folder });
  const session = inTerminal(["replay"], folder, [COLUMNS, ROWS]);
  try {
    await session.shows("FAIL");
    session.press("1/write-then-shell hollow\r\r");
    await session.shows(/^ FAIL loop\/write-then-shell[\s\S]*┏━ 2 Steps/);
    writeFileSync(join(ROOT, "docs/replay.svg"), svgOf(session.emulator));
  } finally {
    session.child.kill();
    await session.child.exited;
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
