import type { CaseRow } from "./data.ts";
import { dialog, showDetail, unpackDetail } from "./detail.ts";
import { byId, data, fragmentOf } from "./dom.ts";
import { drawGrid, linkTo } from "./grid.ts";

/** What a browser lays out fast enough to follow typing. */
const CELLS_PER_PAGE = 3000;
const MAX_ROWS_PER_PAGE = 500;

const search = byId<HTMLInputElement>("search");
const category = byId<HTMLSelectElement>("category");
const harness = byId<HTMLSelectElement>("harness");
const failuresOnly = byId<HTMLInputElement>("failures-only");
let page = 0;

function selection(): { rows: CaseRow[]; columns: number[]; pageSize: number } {
  const columns = harness.selectedIndex > 0 ? [harness.selectedIndex - 1] : [...data.harnesses.keys()];
  const words = search.value.toLowerCase().split(/\s+/);
  const rows = data.cases.filter((row) => {
    const text = `${row.id} ${row.title}`.toLowerCase();
    return (
      words.every((word) => text.includes(word)) &&
      (!category.value || row.category === category.value) &&
      (!failuresOnly.checked || columns.some((column) => data.outcomes[row.cells[column] ?? -1]?.failing))
    );
  });
  const pageSize = Math.min(MAX_ROWS_PER_PAGE, Math.ceil(CELLS_PER_PAGE / columns.length / 10) * 10);
  return { rows, columns, pageSize };
}

function turnTo(wanted: number): void {
  const { rows, columns, pageSize } = selection();
  const pages = Math.ceil(rows.length / pageSize);
  page = Math.max(0, Math.min(pages - 1, wanted));
  const shown = rows.slice(page * pageSize, (page + 1) * pageSize);
  drawGrid(shown, columns);
  const range = pages > 1 ? `, showing ${page * pageSize + 1} to ${page * pageSize + shown.length}` : "";
  byId("count").textContent = `Cases: ${rows.length} of ${data.cases.length}${range}`;
  // A button that is really disabled would drop the keyboard's focus.
  Object.assign(byId("earlier"), { hidden: pages < 2, ariaDisabled: String(page === 0) });
  Object.assign(byId("later"), { hidden: pages < 2, ariaDisabled: String(page === pages - 1) });
}

/** Brings a link of the grid into view, lifting the filters if they hide it. */
function reveal(row: CaseRow, column: number): void {
  const fragment = fragmentOf(row.id, data.harnesses[column]);
  if (!linkTo(fragment)) {
    search.value = category.value = harness.value = "";
    failuresOnly.checked = false;
    turnTo(Math.floor(data.cases.indexOf(row) / selection().pageSize));
  }
  linkTo(fragment)?.focus();
}

async function followFragment(): Promise<void> {
  const fragment = location.hash;
  const wanted = new URLSearchParams(fragment.slice(1));
  const row = data.cases.find(({ id }) => id === wanted.get("case"));
  const name = wanted.get("harness");
  const column = name === null ? -1 : data.harnesses.indexOf(name);
  const detail = row && column >= 0 ? await unpackDetail(row, column) : undefined;
  if (location.hash !== fragment) return;
  dialog.close();
  if (row) reveal(row, detail ? column : -1);
  if (row && detail) showDetail(row, column, detail);
}

/** The address changes with the dialog, and not at its `close` event, which comes too late for a quick next click. */
function dismiss(): void {
  history.replaceState(null, "", "#cases");
  dialog.close();
}

for (const control of [search, category, harness, failuresOnly]) control.addEventListener("input", () => turnTo(0));
byId("earlier").addEventListener("click", () => turnTo(page - 1));
byId("later").addEventListener("click", () => turnTo(page + 1));
byId("close").addEventListener("click", dismiss);
dialog.addEventListener("cancel", dismiss);
dialog.addEventListener("mousedown", ({ target }) => target === dialog && dismiss());
addEventListener("hashchange", followFragment);
// A link to where the address already is makes no `hashchange`.
addEventListener("click", ({ target }) => (target as Element).closest("a")?.href === location.href && followFragment());

byId("needs-scripts").remove();
byId("matrix").hidden = false;
turnTo(0);
followFragment();
