import { REQUEST_VIEWS } from "standin/report";
import { roomOf } from "./layout.ts";
import { advicePrompt, atPause, filterMenu, injectMenu, savePrompt, unlessUnsaved, userMenu } from "./menus.ts";
import { cycled, type Direction, moveBy, panelsOf, scrollBy, stepBy, tell, toFailure, toRun } from "./moves.ts";
import { currentSpan } from "./pages.ts";
import { search } from "./search.ts";
import { isRunning, liveOf, type Outcome, PANELS, type State, stepOf, TABS, UNSCROLLED } from "./state.ts";

/** One table gives the dispatch, the footer, the help and the docs. */
export interface Binding<Of = State, To = Outcome> {
  /** A character, or the name of a key. */
  keys: Record<string, (state: Of) => To>;
  label: string;
  help: string;
  /** Its words in the footer, whenever it should be there. */
  hint?(state: Of): string | false | undefined;
}

const SCROLL_ROWS = 3;

function both(
  forward: string,
  backward: string,
  move: (state: State, direction: Direction) => Outcome,
): Binding["keys"] {
  const entries = (keys: string, direction: Direction): [string, (state: State) => Outcome][] =>
    keys.split(" ").map((key) => [key, (state) => move(state, direction)]);
  return Object.fromEntries([...entries(forward, 1), ...entries(backward, -1)]);
}

const inSession = (state: State): boolean => !state.comparing && state.focus !== "cases";
const isHeld = (state: State): boolean => liveOf(state)?.held !== undefined;

function whileRunning(then: (state: State) => Outcome): (state: State) => Outcome {
  return (state) =>
    isRunning(state) ? then(state) : tell("nothing is running; press R to step through this case live");
}

function outsideComparison(then: (state: State) => Outcome): (state: State) => Outcome {
  return (state) => (state.comparing ? tell("press esc to leave the comparison first") : then(state));
}

function back(state: State): Outcome {
  if (state.zoomed) return { zoomed: false };
  if (state.query) return { query: "" };
  if (state.focus !== "steps") return { focus: "steps" };
  if (state.comparing) return { comparing: undefined, scroll: UNSCROLLED };
  return state.entries.length > 1 ? { focus: "cases" } : {};
}

function nextView(state: State): Outcome {
  const shown = state.tab === "Request" || (state.tab === "Step" && stepOf(state)?.event.type === "request");
  return { requests: cycled(REQUEST_VIEWS, state.requests, 1), tab: shown ? state.tab : "Request", scroll: UNSCROLLED };
}

function edit(state: State): Outcome {
  if (liveOf(state)?.unsaved) return tell("this changed case has no file yet; press s to save it, and then e");
  const { line = 1, file } = currentSpan(state) ?? {};
  return { effect: { type: "edit", line, file } };
}

function pageBy(state: State, direction: Direction): Outcome {
  if (state.focus === "cases") return moveBy(state, direction * roomOf(state, "cases").height);
  return scrollBy(
    state,
    direction * Math.max(1, roomOf(state, state.focus === "checks" ? "checks" : "detail").height - 1),
  );
}

const panelKeys: Binding["keys"] = Object.fromEntries(
  PANELS.map((focus, index) => [
    index + 1,
    (state: State): Outcome => (panelsOf(state).includes(focus) ? { focus } : {}),
  ]),
);

export const BINDINGS: Binding[] = [
  {
    label: "space",
    help: "live: release the reply that is held, or let the case's user go on",
    keys: { " ": whileRunning((state) => ({ ...stepBy(state, Infinity), effect: { type: "release" } })) },
    hint: (state) => (isHeld(state) ? "release" : liveOf(state)?.user?.waiting && "go on"),
  },
  {
    label: "p",
    help: "live: play, or pause at the next request",
    keys: {
      p: whileRunning((state) => ({
        ...stepBy(state, Infinity),
        effect: { type: "pace", pace: liveOf(state)?.pace === "paused" ? "playing" : "paused" },
      })),
    },
    hint: (state) => isRunning(state) && (liveOf(state)?.pace === "paused" ? "play" : "pause"),
  },
  {
    label: "i",
    help: "live: inject a fault, an error or a signal, or edit the turn",
    keys: { i: whileRunning((state) => atPause(state, injectMenu)) },
    hint: (state) => isHeld(state) && !liveOf(state)?.held?.fixed && "inject",
  },
  {
    label: "u",
    help: "live: as the user, approve, refuse, cancel, steer or send a prompt",
    keys: { u: whileRunning((state) => ({ ...stepBy(state, Infinity), ...userMenu(state) })) },
    hint: (state) => liveOf(state)?.user && "as the user",
  },
  {
    label: "s",
    help: "live: save what was done as a new case",
    keys: { s: savePrompt },
    hint: ({ live }) => live?.unsaved && "save",
  },
  {
    label: "H",
    help: "live task: give the agent help",
    keys: { H: whileRunning(advicePrompt) },
    hint: (state) => isRunning(state) && liveOf(state)?.task !== undefined && "give help",
  },
  {
    label: "j/k",
    help: "move in the panel (also down, up)",
    keys: both("j down", "k up", moveBy),
    hint: ({ focus, comparing }) =>
      focus === "cases" ? "case" : focus !== "steps" ? "scroll" : comparing ? "turn" : "step",
  },
  {
    label: "g/G",
    help: "first, last (also home, end)",
    keys: both("G end", "g home", (state, way) => moveBy(state, way * Infinity)),
  },
  {
    label: "h/l",
    help: "previous, next step, from any panel (also left, right)",
    keys: both("l right", "h left", stepBy),
  },
  {
    label: "f/F",
    help: "next, previous failure or difference; live: run on to the next",
    keys: both("f", "F", toFailure),
    hint: (state) => (state.comparing ? "difference" : isRunning(state) ? "to failure" : "failure"),
  },
  {
    label: "{ }",
    help: "previous, next run or control",
    keys: both("}", "{", (state, way) => outsideComparison(() => toRun(state, way))(state)),
  },
  {
    label: "tab",
    help: "change panel (also 1 to 4)",
    keys: {
      ...both("tab", "shift-tab", (state, way) => ({ focus: cycled(panelsOf(state), state.focus, way) })),
      ...panelKeys,
    },
  },
  {
    label: "esc",
    help: "back",
    keys: { escape: back },
    hint: ({ comparing, zoomed, focus, entries, query }) =>
      comparing || zoomed ? "back" : focus === "steps" && !query && entries.length > 1 && "cases",
  },
  {
    label: "[ ]",
    help: "previous, next tab",
    keys: both("]", "[", (state, way) => ({ tab: cycled(TABS, state.tab, way), scroll: UNSCROLLED })),
    hint: (state) => inSession(state) && "tab",
  },
  {
    label: "e",
    help: "edit the case at this line, in $EDITOR",
    keys: { e: outsideComparison(edit) },
    hint: (state) => inSession(state) && !isRunning(state) && "edit",
  },
  {
    label: "r/R",
    help: "run the case again; run it again live, paused",
    keys: both("r", "R", (state, way) =>
      unlessUnsaved(state, "run again", { effect: { type: "rerun", pace: way > 0 ? "playing" : "paused" } }),
    ),
    hint: (state) => !state.comparing && !isRunning(state) && "rerun",
  },
  {
    label: "J/K",
    help: "scroll the detail (also the page keys)",
    keys: {
      ...both("J", "K", (state, way) => scrollBy(state, way * SCROLL_ROWS)),
      ...both("pagedown", "pageup", pageBy),
    },
    hint: ({ focus }) => focus === "steps" && "scroll",
  },
  {
    label: "enter",
    help: "open the case; unfold or fold long texts",
    keys: {
      enter: ({ focus, unfolded }) => (focus === "cases" ? { focus: "steps", query: "" } : { unfolded: !unfolded }),
    },
    hint: ({ focus, unfolded }) => (focus === "cases" ? "open" : unfolded ? "fold" : "unfold"),
  },
  {
    label: "d",
    help: "show a request's changes, the whole of it, or its raw bytes",
    keys: { d: outsideComparison(nextView) },
    hint: (state) => inSession(state) && stepOf(state)?.event.type === "request" && "view",
  },
  {
    label: "/",
    help: "search the steps, or the cases",
    keys: { "/": outsideComparison(() => ({ overlay: { type: "search", text: "" } })) },
    hint: ({ comparing, query }) => !comparing && !query && "search",
  },
  {
    label: "n/N",
    help: "next, previous match",
    keys: both("n", "N", (state, way) => outsideComparison(() => search(state, way))(state)),
    hint: ({ query }) => query !== "" && "match",
  },
  {
    label: "v",
    help: "filter the cases by verdict",
    keys: {
      v: outsideComparison((state) => (state.entries.length > 1 ? filterMenu(state) : tell("there is only one case"))),
    },
    hint: ({ focus }) => focus === "cases" && "filter",
  },
  {
    label: "c",
    help: "compare with another trace of this case",
    keys: { c: () => ({ effect: { type: "offer-comparisons" } }) },
    hint: (state) => !state.comparing && !isRunning(state) && "compare",
  },
  {
    label: "w",
    help: "watch: run again when the case or the harness changes",
    keys: { w: () => ({ effect: { type: "watch" } }) },
  },
  { label: "+", help: "zoom the panel", keys: { "+": ({ zoomed }) => ({ zoomed: !zoomed }) } },
  { label: "?", help: "list the keys", keys: { "?": () => ({ overlay: { type: "help", scroll: 0 } }) } },
  {
    label: "q",
    help: "quit (also Ctrl-C)",
    keys: { q: (state) => unlessUnsaved(state, "quit", { effect: { type: "quit" } }) },
  },
];
