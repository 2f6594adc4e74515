import { gistOf, type Line, type Lines, type Step, stepLines } from "standin/report";
import { around, type Direction, tell, toEntry, toStep } from "./moves.ts";
import { pageOf, topRow } from "./pages.ts";
import { listedEntries, type Outcome, type State, UNSCROLLED } from "./state.ts";

/** Wide enough that no match is split by a line break of ours. */
const UNWRAPPED = 1_000_000;
const ROWS_ABOVE_MATCH = 2;

function holds(line: Line, query: string): boolean {
  return line
    .map(({ text }) => text)
    .join("")
    .toLowerCase()
    .includes(query.toLowerCase());
}

function anyHolds(lines: Lines, query: string): boolean {
  return Iterator.from(lines).some((line) => holds(line, query));
}

function matchingRow(state: State, query: string): number | undefined {
  const page = pageOf(state, "detail");
  for (let row = 0, line = page.at(0); line; line = page.at(++row)) if (holds(line, query)) return row;
  return undefined;
}

/** Shows the step with its match in sight, unfolding it if need be. */
function reveal(state: State, step: Step, query: string): Outcome {
  const there: Outcome = { ...toStep(state, step.number), tab: "Step", requests: "changes" };
  // A match of several words may be split over two rows.
  for (const wanted of [query, query.trim().split(" ")[0] ?? query]) {
    for (const unfolded of [state.unfolded, true]) {
      const shown = { ...state, ...there, unfolded };
      const row = matchingRow(shown, wanted);
      if (row === undefined) continue;
      return { ...there, unfolded, scroll: { ...UNSCROLLED, detail: topRow(shown, "detail", row - ROWS_ABOVE_MATCH) } };
    }
  }
  return there;
}

function searchCases(state: State, query: string, from: number, direction: Direction): Outcome {
  const listed = new Set(listedEntries(state));
  const found = around(state.entries.length, from, direction).find((index) => {
    const entry = state.entries[index];
    return listed.has(index) && holds([{ text: `${entry?.case} ${entry?.harness}` }], query);
  });
  return found === undefined ? tell(`no case matches "${query}"`) : toEntry(state, found);
}

/** In the list of cases, finds a case. Elsewhere, a step by what was new at it. A fresh search may stay where it is. */
export function search(state: State, direction: Direction, fresh = false): Outcome {
  const { story, query } = state;
  const back = fresh ? 1 : 0;
  if (query === "") return tell("press / to search");
  if (state.focus === "cases") return searchCases(state, query, state.entry - back, direction);
  for (const index of around(story?.steps.length ?? 0, state.step - 1 - back, direction)) {
    const step = story?.steps[index];
    if (!story || !step) continue;
    const named = [[gistOf(story, step).words], ...step.failures.map(({ message }) => [{ text: message }])];
    const content = stepLines(step, { width: UNWRAPPED, view: "changes", unfolded: true });
    if (anyHolds(named, query) || anyHolds(content, query)) return reveal(state, step, query);
  }
  return tell(`no step holds "${query}"`);
}
