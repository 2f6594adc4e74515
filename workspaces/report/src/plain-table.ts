import { visible } from "./visible.ts";
import { pad, widest } from "./width.ts";

/** Aligned columns. The cells may hold anything that a case or a harness wrote. */
export function table(rows: string[][], indent = ""): string {
  const cells = rows.map((row) => row.map((cell) => visible(cell)));
  const widths = (cells[0] ?? []).map((_cell, column) => widest(cells.map((row) => row[column] ?? "")));
  return cells
    .map((row) => `${(indent + row.map((cell, column) => pad(cell, widths[column] ?? 0)).join("  ")).trimEnd()}\n`)
    .join("");
}
