import type { TableBlock } from "../page/content.ts";
import { html, type Markup } from "./markup.ts";

/** A figure, an interval, or the sign of a missing one. */
const NUMERIC = /^(?:[-+−±#[(]*\d|[-–—]?$|n\/a$)/;
const MAX_UNBROKEN_LENGTH = 20;

function kindOf(column: string[]): "number" | "words" | "sentences" {
  if (column.every((text) => NUMERIC.test(text))) return "number";
  return column.every((text) => text.length <= MAX_UNBROKEN_LENGTH) ? "words" : "sentences";
}

export function table({ columns, rows }: Omit<TableBlock, "type">): Markup {
  const kinds = columns.map((_, at) => kindOf(rows.map((row) => String(row[at] ?? ""))));
  const shown = (value: string | number): string | number =>
    typeof value === "number" && !Number.isFinite(value) ? "–" : value;
  const cells = (row: (string | number)[]): Markup[] =>
    row.map((value, at) => html`<td class="${kinds[at]}">${shown(value)}</td>`);
  const grid = html`<table class="plain">
      <thead><tr>${columns.map((name, at) => html`<th scope="col" class="${kinds[at]}">${name}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
    </table>`;
  return scrolling("Table", grid);
}

/** What is too wide scrolls by itself, with the keyboard too, so that the page never does. */
export function scrolling(label: string, content: Markup): Markup {
  return html`<div class="scrolling" role="group" aria-label="${label}" tabindex="0">${content}</div>`;
}
