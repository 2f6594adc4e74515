import type { Block, CasesBlock, FiguresBlock } from "../page/content.ts";
import { barChart } from "./charts/bars.ts";
import { heatMap } from "./charts/heat-map.ts";
import { lineChart } from "./charts/lines.ts";
import { scatterChart } from "./charts/scatter.ts";
import { html, type Markup } from "./markup.ts";
import { linkName } from "./matrix-data.ts";
import { table } from "./table.ts";

/** `inMatrix` holds the ids of the cases that can be linked to. */
export function blockMarkup(block: Block, inMatrix: Set<string>): Markup {
  switch (block.type) {
    case "text":
      return html`<p>${block.text}</p>`;
    case "figures":
      return figures(block);
    case "table":
      return table(block);
    case "cases":
      return caseList(block, inMatrix);
    case "bars":
      return barChart(block);
    case "heatmap":
      return heatMap(block);
    case "scatter":
      return scatterChart(block);
    case "lines":
      return lineChart(block);
  }
}

function figures(block: FiguresBlock): Markup {
  const tiles = block.figures.map(
    ({ label, value, note }) => html`<div><dt>${label}</dt><dd>${value}</dd>${note && html`<dd>${note}</dd>`}</div>`,
  );
  return html`<dl class="figures">${tiles}</dl>`;
}

function caseList({ title, cases }: CasesBlock, inMatrix: Set<string>): Markup {
  if (cases.length === 0) return html`<p class="dim">${title}: none</p>`;
  const link = (id: string): Markup =>
    html`<a href="#${new URLSearchParams({ case: linkName(id) }).toString()}">${id}</a>`;
  const items = cases.map((id) => html`<li>${inMatrix.has(id) ? link(id) : id}</li>`);
  return html`<details><summary>${title} (${cases.length})</summary><ul class="case-list">${items}</ul></details>`;
}
