import type { CaseRow } from "./data.ts";
import { byId, data, fragmentOf, make } from "./dom.ts";

/** Beyond this many harnesses, their names stand upright and a row shows its id alone. */
const MAX_ROOMY_COLUMNS = 8;
const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const grid = byId<HTMLTableElement>("grid");

/** `columns` are indexes into the harnesses. */
export function drawGrid(rows: CaseRow[], columns: number[]): void {
  const names = columns.map((column) => {
    const name = data.harnesses[column] ?? "";
    return make("th", { scope: "col", title: name }, make("span", {}, shortened(name)));
  });
  grid.className = columns.length > MAX_ROOMY_COLUMNS ? "dense" : columns.length > 2 ? "several" : "";
  grid.replaceChildren(
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Case"), ...names)),
    make("tbody", {}, ...rows.map((row) => make("tr", {}, rowHead(row), ...columns.map((at) => cellOf(row, at))))),
  );
  // The whole grid is one stop of the Tab key.
  grid.querySelector("a")?.setAttribute("tabindex", "0");
  byId("sheet").scrollTop = 0;
}

/** Cut in the middle, as the builds of one model differ only at the end. */
function shortened(name: string): string {
  const letters = [...name];
  return letters.length > 28 ? [...letters.slice(0, 15), "…", ...letters.slice(-12)].join("") : name;
}

function rowHead({ id, title, should }: CaseRow): HTMLElement {
  const name = make("a", { href: fragmentOf(id), tabIndex: -1, title: `${id}\n${title}` }, make("bdi", {}, id));
  const tags = should ? [make("i", {}, "should")] : [];
  return make("th", { scope: "row" }, make("div", {}, name, ...tags), make("small", {}, title));
}

function cellOf(row: CaseRow, column: number): HTMLElement {
  const outcome = data.outcomes[row.cells[column] ?? -1];
  const harness = data.harnesses[column];
  if (!outcome) return make("td", { title: `${harness}: not run` });
  const label = `${harness}: ${outcome.label}`;
  const link = { className: `cell ${outcome.tone}`, href: fragmentOf(row.id, harness), title: label, ariaLabel: label };
  return make("td", {}, make("a", { ...link, tabIndex: -1 }, outcome.mark));
}

export function linkTo(fragment: string): HTMLElement | undefined {
  return [...grid.querySelectorAll("a")].find((link) => link.getAttribute("href") === fragment);
}

grid.addEventListener("focusin", ({ target }) => {
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  (target as HTMLElement).tabIndex = 0;
});

grid.addEventListener("keydown", (event) => {
  const move = MOVES[event.key];
  const from = (event.target as HTMLElement).closest<HTMLTableCellElement>("td, th");
  if (!move || !from || event.altKey || event.metaKey) return;
  event.preventDefault();
  const row = from.parentElement as HTMLTableRowElement;
  const [down, right] = move;
  const line = down ? [...grid.rows].map(({ cells }) => cells[from.cellIndex]) : [...row.cells];
  const links = line.flatMap((cell) => cell?.querySelector("a") ?? []);
  const to = links.indexOf(event.target as HTMLAnchorElement) + down + right;
  links[Math.max(0, Math.min(links.length - 1, to))]?.focus();
});
