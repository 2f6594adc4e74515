import type { Result } from "standin/judge";
import type { View } from "../view.ts";
import { html, type Markup } from "./markup.ts";
import { matrixData } from "./matrix-data.ts";

export const MATRIX_TITLE = "Cases by harness";
/** With more, the matrix takes the whole window and not only the column of text. */
const MAX_HARNESSES_IN_COLUMN = 40;

/** The controls, the dialog and the data. The scripts in `browser/` draw the rows, a page at a time. */
export function matrixSection(results: Result[], view: View): Markup {
  const data = matrixData(results, view);
  const categories = [...new Set(data.cases.map(({ category }) => category))].filter(Boolean);
  const choice = (id: string, label: string, names: string[]): Markup =>
    html`<label ${names.length < 2 && "hidden"}>${label}<select id="${id}"><option value="">All</option>
      ${names.map((name) => html`<option value="${name}">${name}</option>`)}</select></label>`;
  const keys = data.outcomes.map(
    ({ mark, label, tone }) => html`<li><span class="cell ${tone}">${mark}</span><span>${label}</span></li>`,
  );
  // Only a `<` can end a script element early.
  const json = { html: JSON.stringify(data).replaceAll("<", "\\u003c") };
  return html`<section id="cases" class="${data.harnesses.length > MAX_HARNESSES_IN_COLUMN && "broad"}">
    <h2>${MATRIX_TITLE}</h2>
    <p id="needs-scripts" class="notice">The matrix needs scripts, and they are blocked here. Download this file and open it.</p>
    <div id="matrix" hidden>
      <search class="controls">
        <label class="grow">Search<input id="search" type="search" placeholder="Id or title" autocomplete="off"></label>
        ${choice("category", "Category", categories)}
        ${choice("harness", "Harness", data.harnesses)}
        <label class="tick"><input id="failures-only" type="checkbox">Failures only</label>
      </search>
      <ul class="legend">${keys}</ul>
      <div id="sheet" class="scrolling"><table id="grid" aria-label="${MATRIX_TITLE}"></table></div>
      <div class="pager">
        <span id="count" role="status"></span>
        <span class="dim wide-only">Arrow keys move, Enter opens a cell.</span>
        <button id="earlier" type="button">Previous page</button>
        <button id="later" type="button">Next page</button>
      </div>
    </div>
    <dialog id="detail" aria-labelledby="detail-case">
      <header>
        <h2 id="detail-case"></h2>
        <button id="close" type="button" autofocus>Close</button>
      </header>
      <div id="detail-body"></div>
    </dialog>
    <script id="matrix-data" type="application/json">${json}</script>
  </section>`;
}
