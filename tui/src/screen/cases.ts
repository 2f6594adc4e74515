import {
  displayWidth,
  type Line,
  pad,
  segment,
  styleOf,
  truncate,
  truncateStart,
  VERDICTS,
  widest,
} from "standin/report";
import { type Entry, listedEntries, type State } from "../model/state.ts";
import { type Content, highlighted, type Row, selectedRow, spread, windowStart } from "./panel.ts";

const MAX_HARNESS_WIDTH = 11;

/** Short enough for a border, and with the passes last. */
function counts(entries: Entry[]): Line {
  const found = Object.entries(VERDICTS).flatMap(([name, { label, tone }]) => {
    const { length } = entries.filter(({ verdict }) => verdict === name);
    return length > 0 ? [segment(`${length} ${label}  `, tone)] : [];
  });
  const ordered = [...found.filter(({ tone }) => tone !== "good"), ...found.filter(({ tone }) => tone === "good")];
  return ordered.map((part, index) => (index < ordered.length - 1 ? part : { ...part, text: part.text.trimEnd() }));
}

export function casesContent(state: State, width: number, height: number): Content {
  const { entries, filter, focus, query } = state;
  const listed = listedEntries(state);
  const position = listed.indexOf(state.entry);
  const start = windowStart(listed.length, position, height);
  const harnesses = [...new Set(entries.map(({ harness }) => harness))];
  const harnessWidth = harnesses.length > 1 ? Math.min(MAX_HARNESS_WIDTH, widest(harnesses)) : 0;
  const styles = entries.map(({ verdict, level }) => verdict && styleOf({ verdict, level }));
  const labelWidth = widest([...new Set(styles.map((style) => style?.label ?? "…"))]);

  const rows = listed.slice(start, start + height).map((index): Row => {
    const entry = entries[index] as Entry;
    const style = styles[index];
    const lead = `${index === state.entry ? "▶" : " "} `;
    const label = `${pad(style?.label ?? "…", labelWidth)} `;
    const harness = harnessWidth > 0 ? ` ${pad(truncate(entry.harness, harnessWidth), harnessWidth)}` : "";
    const name = truncateStart(entry.case, width - displayWidth(lead + label + harness));
    const row = spread([segment(lead), segment(label, style?.tone), segment(name)], [segment(harness, "dim")], width);
    return index === state.entry
      ? selectedRow(row, focus === "cases")
      : highlighted(row, focus === "cases" ? query : "");
  });
  const summary = filter ? [segment(`only ${filter}`, "warning")] : counts(entries);
  return { title: [segment("1 Cases  ", "strong"), ...summary], rows, note: `${position + 1} of ${listed.length}` };
}
