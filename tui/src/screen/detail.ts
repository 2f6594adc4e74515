import { changesAt, checkTally, type Line, outputAt, segment } from "standin/report";
import { pageOf, topRow } from "../model/pages.ts";
import { type State, stepOf, TABS, type Tab } from "../model/state.ts";
import { type Content, highlighted, type Row } from "./panel.ts";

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
  const count = step && tab === "Files" ? changesAt(step).length : step && tab === "Output" ? outputAt(step).length : 0;
  return count > 0 ? `${tab}(${count})` : tab;
}

export function detailContent(state: State, height: number): Content {
  const tabs = TABS.map((tab) => {
    const name = tabName(state, tab);
    return tab === state.tab ? segment(`[${name}]`, "strong") : segment(` ${name} `, "dim");
  });
  const roomy = state.view.width >= 80;
  return pageContent(
    state,
    "detail",
    [segment("3 ", "strong"), ...tabs.filter(({ tone }) => roomy || tone === "strong")],
    height,
  );
}

export function checksContent(state: State, height: number): Content {
  const step = stepOf(state);
  const counts = state.story && step ? checkTally(state.story, step) : [];
  return pageContent(state, "checks", [segment("4 Checks  ", "strong"), ...counts], height);
}
