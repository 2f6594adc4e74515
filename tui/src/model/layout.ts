import { clamp, listedEntries, type Panel, type State } from "./state.ts";

export const MIN_WIDTH = 60;
export const MIN_HEIGHT = 16;
/** Below this the panels stack, and the cases get a screen of their own. */
const WIDE = 100;
/** The heading, the timeline and the footer. */
const BARS = 3;

export interface Box {
  panel: Panel;
  width: number;
  height: number;
  /** Has a border all round, not just a rule above. */
  framed: boolean;
}

export function innerSize({ width, height, framed }: Box): { width: number; height: number } {
  return framed ? { width: width - 4, height: height - 2 } : { width: width - 2, height: height - 1 };
}

export function hasBanner({ story, live, entry, comparing }: State): boolean {
  return !comparing && (live?.entry === entry || Boolean(story?.trace.damage.length));
}

export function bodyHeight(state: State): number {
  return state.height - BARS - (hasBanner(state) ? 1 : 0);
}

function wideColumns(state: State, box: (panel: Panel, width: number, height: number) => Box): Box[][] {
  const { view, entries, story, focus, comparing } = state;
  const height = bodyHeight(state);
  const left = clamp(Math.round(view.width * 0.39), 40, 64);
  const right = view.width - left;
  if (comparing) return [[box("steps", left, height)], [box("detail", right, height)]];
  const cases =
    entries.length > 1
      ? Math.min(listedEntries(state).length + 2, Math.floor(height * (focus === "cases" ? 0.65 : 0.35)))
      : 0;
  const checks = Math.round(height * (focus === "checks" ? 0.65 : story?.firstFailure ? 0.48 : 0.3));
  return [
    [
      ...(cases > 0 ? [box("cases", left, Math.max(3, cases))] : []),
      box("steps", left, height - (cases && Math.max(3, cases))),
    ],
    [box("detail", right, height - checks), box("checks", right, checks)],
  ];
}

/** Columns of boxes that fill the body of the screen. The box in focus gets more room. */
export function columnsOf(state: State): Box[][] {
  const { view, focus, zoomed, comparing } = state;
  const framed = view.width >= WIDE;
  const height = bodyHeight(state);
  const box = (panel: Panel, width: number, rows: number): Box => ({ panel, width, height: rows, framed });
  if (zoomed || (focus === "cases" && !framed)) return [[box(focus, view.width, height)]];
  if (framed) return wideColumns(state, box);

  const steps = focus === "steps" ? Math.round(height * 0.28) : 4;
  const failing = state.story?.steps[state.step - 1]?.failures.length;
  const share = focus === "checks" ? 0.75 : focus === "steps" && failing ? 0.62 : 0.25;
  const checks = comparing ? 0 : Math.round((height - steps) * share);
  const stack = [box("steps", view.width, steps), box("detail", view.width, height - steps - checks)];
  return [checks > 0 ? [...stack, box("checks", view.width, checks)] : stack];
}

/** The room inside a panel, or the room that it would have alone if it is not on the screen. */
export function roomOf(state: State, panel: Panel): { width: number; height: number } {
  const shown = columnsOf(state)
    .flat()
    .find((box) => box.panel === panel);
  return innerSize(shown ?? { panel, width: state.view.width, height: bodyHeight(state), framed: true });
}
