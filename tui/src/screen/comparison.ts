import { type Comparison, comparisonCaveat, type Passage, pairMark, segment, sideName } from "standin/report";
import type { State } from "../model/state.ts";
import { pageContent } from "./detail.ts";
import { type Content, type Row, selectedRow, spread, windowStart } from "./panel.ts";

type Comparing = NonNullable<State["comparing"]>;

export function comparisonBars({ left, right }: Comparison, caveat: string | undefined): Row[] {
  return [
    [
      segment(` ${left.trace.header.case.id}   `, "strong"),
      ...sideName(left, "left"),
      segment("   "),
      ...sideName(right, "right"),
    ],
    [
      caveat
        ? segment(` ! ${caveat}`, "warning")
        : segment(" ≠ behaviour differs   ~ only wording differs   = the same", "dim"),
    ],
  ];
}

export function caveatOf(comparison: Comparison): string | undefined {
  return comparison.left.trace.damage[0] ?? comparison.right.trace.damage[0] ?? comparisonCaveat(comparison);
}

export function turnsContent(state: State, { comparison, pair }: Comparing, width: number, height: number): Content {
  const { pairs } = comparison;
  const start = windowStart(pairs.length, pair, height);
  const rows = pairs.slice(start, start + height).map((shown, offset) => {
    const selected = start + offset === pair;
    const aspect = shown.differs === "behaviour" ? ` ${shown.differences[0]?.aspect}` : "";
    const row = spread(
      [segment(selected ? "▶" : " "), pairMark(shown), segment(` ${shown.title}`)],
      [segment(aspect, "dim")],
      width,
    );
    return selected ? selectedRow(row, state.focus === "steps") : row;
  });
  return { title: [segment("2 Turns", "strong")], rows, note: `${pair + 1} of ${pairs.length}` };
}

export function differencesContent(state: State, { comparison, pair }: Comparing, height: number): Content {
  const { left, right } = comparison.pairs[pair] ?? {};
  const where = (passage: Passage | undefined): string => (passage ? `step ${passage.steps[0]?.number}` : "never");
  const title = [
    segment("3 Differences  ", "strong"),
    segment(`- ${where(left)}`, "bad"),
    segment(`  + ${where(right)}`, "good"),
  ];
  return pageContent(state, "detail", title, height);
}
