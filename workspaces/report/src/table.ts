import { type Line, lineWidth, paragraphs, segment } from "./line.ts";

/** Rows of cells. */
export type Table = Line[][];

export function columnWidths(table: Table): number[] {
  return (table[0] ?? []).map((_, column) =>
    table.reduce((most, row) => Math.max(most, lineWidth(row[column] ?? [])), 0),
  );
}

/** Aligned columns. Those that do not fit go on in another block below, which repeats the first column. */
export function tableLines(table: Table, width: number, gap: number): Line[] {
  const [first = 0, ...others] = columnWidths(table);
  const blocks: { column: number; size: number }[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const [index, size] of others.entries()) {
    if (used + gap + size > width) {
      blocks.push([{ column: 0, size: first }]);
      used = first;
    }
    blocks.at(-1)?.push({ column: index + 1, size });
    used += gap + size;
  }
  const padded = (cell: Line, size: number): Line => [...cell, segment(" ".repeat(size - lineWidth(cell) + gap))];
  return paragraphs(
    blocks.map((block) =>
      table.map((row) => block.flatMap(({ column, size }) => padded(row[column] ?? [], size)).slice(0, -1)),
    ),
  );
}
