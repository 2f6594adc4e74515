import type { Block } from "./content.ts";

export type PlainBlock = { text: string } | { rows: string[][] } | { title: string; items: string[] };

/** A block without graphics. A heat map becomes a table; other charts only repeat a table beside them. */
export function plainBlocks(block: Block): PlainBlock[] {
  switch (block.type) {
    case "text":
      return [{ text: block.text }];
    case "figures":
      return block.figures.map(({ label, value, note }) => ({ text: `${label}: ${value}${note ? ` (${note})` : ""}` }));
    case "table":
      return [{ rows: [block.columns, ...block.rows.map((row) => row.map(String))] }];
    case "cases":
      return [{ title: block.title, items: block.cases }];
    case "heatmap": {
      const rows = block.rows.map(({ label, cells }) => [
        label,
        ...cells.map((cell) =>
          cell ? `${cell.value.toFixed(1)}${block.axis.unit ?? ""} ${cell.note ?? ""}`.trim() : "",
        ),
      ]);
      return [{ rows: [["", ...block.columns], ...rows] }];
    }
    default:
      return [];
  }
}
