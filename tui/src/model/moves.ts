import { type Comparison, type Step, type Story, segment } from "standin/report";
import type { LiveStatus } from "standin/stepper";
import { pageOf, topRow } from "./pages.ts";
import {
  clamp,
  type Entry,
  isRunning,
  listedEntries,
  type Outcome,
  PANELS,
  type Panel,
  type State,
  stepOf,
  UNSCROLLED,
} from "./state.ts";

export type Direction = 1 | -1;

export function tell(text: string): Outcome {
  return { notice: segment(text, "warning") };
}

export function toStep({ story }: State, step: number): Outcome {
  return { step: clamp(step, 1, story?.steps.length ?? 1), scroll: UNSCROLLED };
}

export function toEntry(state: State, entry: number | undefined): Outcome {
  return entry === undefined || entry === state.entry ? {} : { entry, effect: { type: "open" } };
}

/** By steps, or in a comparison by turns. */
export function stepBy(state: State, distance: number): Outcome {
  if (!state.comparing) return toStep(state, state.step + distance);
  const { comparison, pair } = state.comparing;
  return {
    comparing: { comparison, pair: clamp(pair + distance, 0, comparison.pairs.length - 1) },
    scroll: UNSCROLLED,
  };
}

export function scrollBy(state: State, distance: number): Outcome {
  const panel = state.focus === "checks" ? "checks" : "detail";
  const { start } = pageOf(state, panel);
  const top = topRow(state, panel, topRow(state, panel) - start + distance);
  return { scroll: { ...state.scroll, [panel]: top - start } };
}

export function moveBy(state: State, distance: number): Outcome {
  if (state.focus === "steps") return stepBy(state, distance);
  if (state.focus !== "cases") return scrollBy(state, distance);
  const listed = listedEntries(state);
  return toEntry(state, listed[clamp(listed.indexOf(state.entry) + distance, 0, listed.length - 1)]);
}

export function panelsOf({ entries, comparing }: State): Panel[] {
  if (comparing) return ["steps", "detail"];
  return PANELS.filter((panel) => panel !== "cases" || entries.length > 1);
}

export function cycled<Item>(items: readonly Item[], current: Item, direction: Direction): Item {
  return items.at((items.indexOf(current) + direction) % items.length) ?? current;
}

/** The indexes after `from`, or before it, going round to `from` itself. */
export function* around(length: number, from: number, direction: Direction): Generator<number> {
  for (let count = 1; count <= length; count++) yield (from + direction * count + length) % length;
}

function nextStep({ story, step }: State, direction: Direction, wanted: (step: Step) => boolean): Step | undefined {
  const steps = story?.steps ?? [];
  return direction > 0 ? steps.slice(step).find(wanted) : steps.slice(0, step - 1).findLast(wanted);
}

/** To the start of the next run or control, or of this one and then the one before. */
export function toRun(state: State, direction: Direction): Outcome {
  const found = nextStep(state, direction, ({ event }) => event.type === "run");
  return found
    ? toStep(state, found.number)
    : tell(`there is no ${direction > 0 ? "later" : "earlier"} run or control`);
}

function needsAttention({ verdict }: Entry): boolean {
  return verdict !== undefined && verdict !== "pass" && verdict !== "unsupported";
}

/** Within the session first. After that a live one runs on to its next failure, and a recorded one gives way to the next case. */
export function toFailure(state: State, direction: Direction): Outcome {
  if (state.comparing) {
    const { comparison, pair } = state.comparing;
    const kind = comparison.pairs[comparison.first ?? 0]?.differs;
    const found = around(comparison.pairs.length, pair, direction).find(
      (index) => kind && comparison.pairs[index]?.differs === kind,
    );
    return found === undefined ? tell("the two do not differ") : stepBy(state, found - pair);
  }
  const found = state.focus === "cases" ? undefined : nextStep(state, direction, ({ failures }) => failures.length > 0);
  if (found) return toStep(state, found.number);
  if (isRunning(state) && direction > 0)
    return { ...stepBy(state, Infinity), effect: { type: "pace", pace: "to-failure" } };
  const listed = new Set(listedEntries(state));
  const entry = around(state.entries.length, state.entry, direction).find(
    (index) => index !== state.entry && listed.has(index) && needsAttention(state.entries[index] as Entry),
  );
  if (entry !== undefined) return toEntry(state, entry);
  const first = state.story?.firstFailure;
  if (first === undefined) return tell("nothing failed");
  return first === state.step ? tell("there is no other failure") : toStep(state, first);
}

/** A story opens on its first failure. */
export function opened(story: Story | undefined, problem?: string): Outcome {
  return { story, problem, step: story?.firstFailure ?? 1, scroll: UNSCROLLED, comparing: undefined };
}

export function compared(comparison: Comparison): Outcome {
  return { comparing: { comparison, pair: comparison.first ?? 0 }, focus: "steps", scroll: UNSCROLLED };
}

/** A live session has moved on. Whoever was at its last step stays there, until it stops at a failure or ends in one. */
export function grown(state: State, story: Story | undefined, status: LiveStatus, entry: number): Outcome {
  const live = { ...status, entry };
  if (entry !== state.entry || !story) return { live };
  const following = !stepOf(state) || state.step === state.story?.steps.length;
  const stopped = state.live?.pace === "to-failure" && status.pace === "paused";
  const ended = status.over && !state.live?.over;
  const latestFailure = (): number | undefined => story.steps.findLast(({ failures }) => failures.length > 0)?.number;
  const step = (ended ? story.firstFailure : stopped ? latestFailure() : undefined) ?? Math.max(1, story.steps.length);
  return { live, story, ...(following && step !== state.step && { step, scroll: UNSCROLLED }) };
}
