import { hanging, type Line, paint, paragraphs, segment, type Tone } from "../line.ts";
import { tableLines } from "../table.ts";
import { usableWidth, type View } from "../view.ts";
import { truncate } from "../width.ts";
import type { Page } from "./content.ts";
import { type PlainBlock, plainBlocks } from "./plain-blocks.ts";

const GAP = 2;
const MAX_ROWS = 8;
const MAX_CELL_WIDTH = 48;
const MAX_ITEMS = 10;

function prose(text: string, width: number, tone?: Tone): Line[] {
  return hanging([], { text, tone }, width, MAX_ROWS);
}

function blockLines(block: PlainBlock, width: number): Line[] {
  if ("text" in block) return prose(block.text, width);
  if ("rows" in block) {
    const cells = block.rows.map((row, index) =>
      row.map((cell) => [segment(truncate(cell, MAX_CELL_WIDTH), index === 0 ? "dim" : undefined)]),
    );
    return tableLines(cells, width, GAP);
  }
  const more = block.items.length - MAX_ITEMS;
  const items = [...block.items.slice(0, MAX_ITEMS), ...(more > 0 ? [`and ${more} more, in the other formats`] : [])];
  return [[segment(block.title, "dim")], ...items.map((item) => [segment(`  ${truncate(item, width - 2)}`)])];
}

export function terminalPage({ title, facts = [], notices = [], sections }: Page, view: View): string {
  const width = usableWidth(view);
  const head = [
    ...prose(title, width, "strong"),
    ...facts.flatMap(([name, value]) => prose(`${name}: ${value}`, width, "dim")),
  ];
  const body = sections.flatMap((section) => {
    const [first = [], ...others] = section.blocks.flatMap(plainBlocks).map((block) => blockLines(block, width));
    return [[[segment(section.title, "strong")], ...first], ...others];
  });
  return paint(paragraphs([head, notices.flatMap((notice) => prose(notice, width, "warning")), ...body]), view);
}
