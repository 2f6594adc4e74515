import type { HeatMap } from "../../page/content.ts";
import { html, type Markup } from "../markup.ts";
import { scrolling } from "../table.ts";
import { emptyFigure } from "./figure.ts";
import { isKnown, scaleOf, valueText } from "./scale.ts";

/** The style sheet has a class for each, from `heat-0`. */
const SHADES = 10;

/** A table, as every cell shows its number: the shade only helps the eye. */
export function heatMap({ caption, axis, columns, rows }: HeatMap): Markup {
  const values = rows.flatMap(({ cells }) => cells.map((cell) => cell?.value)).filter(isKnown);
  if (values.length === 0) return emptyFigure(caption);
  const scale = scaleOf(axis, values);
  const digits = axis.unit === "%" ? 0 : 2;
  const shaded = (cell: HeatMap["rows"][number]["cells"][number]): Markup => {
    if (!cell || !isKnown(cell.value)) return html`<td class="dim">–</td>`;
    const shade = Math.min(SHADES - 1, Math.floor((scale.at(cell.value) * SHADES) / 100));
    const note = cell.note && html` <small>${cell.note}</small>`;
    return html`<td class="heat-${shade}">${valueText(cell.value, axis, digits)}${note}</td>`;
  };
  const body = rows.map(
    ({ label, cells }) => html`<tr><th scope="row">${label}</th>${columns.map((_, at) => shaded(cells[at]))}</tr>`,
  );
  const grid = html`<table class="heat">
    <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${body}</tbody>
  </table>`;
  const ramp = Array.from({ length: SHADES }, (_, shade) => html`<i class="heat-${shade}"></i>`);
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <p class="legend">${axis.label}<span class="ramp" aria-hidden="true">lower ${ramp} higher</span></p>
    ${scrolling(caption, grid)}
  </figure>`;
}
