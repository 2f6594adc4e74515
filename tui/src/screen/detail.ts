import { changesAt, checkTally, type Line, lineWidth, outputAt, screenAt, segment } from "standin/report";
import { pageOf, topRow } from "../model/pages.ts";
import { type State, stepOf, TABS, type Tab } from "../model/state.ts";
import { type Content, highlighted, type Row } from "./panel.ts";

const TITLE_MARGIN = 2;

export function pageContent(state: State, panel: "detail" | "checks", title: Line, height: number): Content {
  const page = pageOf(state, panel);
  const top = topRow(state, panel);
  const rows: Row[] = Array.from({ length: height }, (_, row) => highlighted(page.at(top + row) ?? [], state.query));
  const arrows = `${top > 0 ? "↑" : ""}${page.at(top + height) ? "↓" : ""}`;
  return { title, rows, note: arrows && `${arrows} more` };
}

function tabName(state: State, tab: Tab): string {
  const step = stepOf(state);
  if (tab === "Request" && state.requests !== "changes") return `${tab}:${state.requests}`;
  if (!step || (tab !== "Files" && tab !== "Output")) return tab;
  const count = tab === "Files" ? changesAt(step).length : outputAt(step).length + (screenAt(step) ? 1 : 0);
  return count > 0 ? `${tab}(${count})` : tab;
}

export function detailContent(state: State, width: number, height: number): Content {
  const strip = (shown: readonly Tab[], gap: string): Line => [
    segment("3", "strong"),
    ...shown.map((tab, index) => {
      const name = tabName(state, tab);
      const lead = index === 0 ? " " : gap;
      return tab === state.tab ? segment(`${lead}[${name}]`, "strong") : segment(lead + name, "dim");
    }),
  ];
  const roomy = [strip(TABS, "  "), strip(TABS, " ")].find((title) => lineWidth(title) <= width - TITLE_MARGIN);
  return pageContent(state, "detail", roomy ?? strip([state.tab], ""), height);
}

export function checksContent(state: State, height: number): Content {
  const step = stepOf(state);
  const counts = state.story && step ? checkTally(state.story, step) : [];
  return pageContent(state, "checks", [segment("4 Checks  ", "strong"), ...counts], height);
}
