import { resolve, sep } from "node:path";
import { defaultsPlaces, InvalidInput } from "standin/case";
import { type LiveSession, type Pace, shippedHarnessNames, watchPaths } from "standin/engine";
import { compare, location, type Story, segment, shellQuote, shownPath, storyOf } from "standin/report";
import { readTrace } from "standin/trace";
import { menu } from "../model/menus.ts";
import { compared, opened, tell } from "../model/moves.ts";
import { reduce } from "../model/reduce.ts";
import type { Effect, Entry, Outcome, State } from "../model/state.ts";
import { editFile, editText, type Suspend } from "./editor.ts";
import { rivalsOf } from "./rivals.ts";
import { requireCaseFile, runsFor } from "./runs.ts";
import { type Host, type Store, storeOf } from "./store.ts";

const TURN_NOTE = "# This turn is sent when you save it. Leave it as it is to send nothing.\n";

export type Farewell = "quit" | "interrupt";

/** The state, and all that happens around it. The screen only draws it and passes on keys. */
export interface Viewer extends Store {
  press(key: string): void;
  perform(effect: Effect): Promise<void>;
  attach(terminal: { columns: number; rows: number; suspend: Suspend }): void;
  /** Whether an editor has the terminal. */
  isEditing(): boolean;
  left: Promise<Farewell>;
  /** Ends the harness, the watcher and the editor. */
  close(): Promise<void>;
}

/** Running a trace again runs whatever harness it names, which is not to be taken on trust from elsewhere. */
function needsConsent({ trace, selector: [flag, name = ""] }: Entry): boolean {
  const ours = trace === undefined || trace.startsWith(resolve(".standin") + sep);
  return !ours && !(flag === "--harness" && shippedHarnessNames().includes(name));
}

export function createViewer(initial: State, host: Host): Viewer {
  const store = storeOf(initial);
  const runs = runsFor(store, host);
  const left = Promise.withResolvers<Farewell>();
  const closing = new AbortController();
  let suspend: Suspend = (use) => use();
  let editing = false;
  let stopWatching: (() => void) | undefined;
  let draft: { request?: number; text: string } | undefined;

  const entry = (): Entry => store.state().entries[store.state().entry] as Entry;
  const say = (text: string): Outcome => ({ notice: segment(text, "good") });
  const session = (): LiveSession => runs.session() as LiveSession;
  const lend: Suspend = (use) => {
    editing = true;
    return suspend(use).finally(() => {
      editing = false;
    });
  };

  const complaint = (error: unknown): string => {
    const problem = error instanceof InvalidInput ? error.problems[0] : undefined;
    if (!problem) return (error as Error).message;
    return `${problem.file && `${location(problem.file, problem.span, initial.view)}: `}${problem.message}`;
  };

  const open = (): Outcome => {
    const { trace = "" } = entry();
    try {
      const isLive = store.state().live?.entry === store.state().entry;
      return opened(isLive ? runs.story() : storyOf(readTrace(trace)));
    } catch (error) {
      return opened(undefined, `${shownPath(trace, initial.view)} cannot be shown: ${complaint(error)}`);
    }
  };

  const watch = (index: number): void => {
    stopWatching?.();
    const { file } = store.state().entries[index] as Entry;
    stopWatching = watchPaths([file, ...defaultsPlaces(file), ...runs.sources()], () => {
      if (store.state().live?.unsaved) return store.update(tell("a file changed; save this session or press r"));
      void attempt(() => runs.start(index, "playing").then(() => ({ notice: undefined })));
    });
  };

  const rerun = async (pace: Pace, confirmed: boolean, watching: boolean): Promise<Outcome> => {
    if (!confirmed && !host.selector && needsConsent(entry())) {
      return menu("This trace names a harness of its own. Run it?", [
        { label: "no", outcome: {} },
        {
          label: "yes",
          hint: entry().selector.map(shellQuote).join(" "),
          outcome: { effect: { type: "rerun", pace, confirmed: true, watching } },
        },
      ]);
    }
    const index = store.state().entry;
    store.update({ notice: segment("Starting…", "accent") });
    await runs.start(index, pace);
    // The user may have left while the harness was being opened.
    if (watching && !closing.signal.aborted) watch(index);
    return { notice: undefined, watching };
  };

  const editTurn = async (): Promise<Outcome> => {
    const request = session().status().held?.request;
    const offered = TURN_NOTE + session().dueText();
    const text = await editText(draft && draft.request === request ? draft.text : offered, lend, closing.signal);
    if (text === offered) return tell("the turn was left as it was, and is still held");
    if (session().status().held?.request !== request) return tell(`request ${request} is no longer waiting`);
    // If the turn is refused, the next try starts from what was typed.
    draft = { request, text };
    const sent = session().release({ type: "edit", yaml: text.replace(TURN_NOTE, "") });
    return sent.then(
      () => ({}),
      (error: Error) => ({ notice: segment(`Not sent (edit it again with i): ${error.message}`, "bad") }),
    );
  };

  const offerComparisons = (): Outcome => {
    const { story, entries } = store.state();
    if (!story) return tell("there is no trace to compare");
    const items = rivalsOf(entry(), entries, runs.replaced).map(({ trace, ...words }) => ({
      ...words,
      outcome: { effect: { type: "compare", trace } } satisfies Outcome,
    }));
    return items.length > 0
      ? menu("Compare with", items)
      : tell("there is no other trace of this case; run it on another harness");
  };

  const outcomeOf = async (effect: Effect): Promise<Outcome> => {
    switch (effect.type) {
      case "quit":
      case "interrupt":
        left.resolve(effect.type);
        return {};
      case "open":
        // At once, so that the next key of a burst finds the new case.
        store.update(open());
        return {};
      case "offer-comparisons":
        store.update(offerComparisons());
        return {};
      case "compare":
        return compared(compare(store.state().story as Story, storyOf(readTrace(effect.trace))));
      case "edit":
        await editFile(
          requireCaseFile({ ...entry(), file: effect.file ?? entry().file }),
          effect.line,
          lend,
          closing.signal,
        );
        return store.state().watching ? {} : say("Press r to run the case again, or w to run it at every change.");
      case "rerun":
        return rerun(effect.pace, effect.confirmed ?? false, effect.watching ?? store.state().watching);
      case "watch":
        stopWatching?.();
        if (store.state().watching) return { watching: false };
        return store.state().live?.unsaved
          ? tell("save this session first, or press r")
          : rerun("playing", false, true);
      case "pace":
        session().setPace(effect.pace);
        runs.refresh();
        return {};
      case "release":
        await session().release(effect.intervention);
        return {};
      case "help":
        await session().help?.(effect);
        return say("The help is recorded as an intervention.");
      case "edit-turn":
        return editTurn();
      case "save": {
        const { file, written } = session().save(effect.name);
        runs.refresh();
        if (store.state().watching) watch(store.state().live?.entry ?? store.state().entry);
        return say(`${written ? "Saved" : "When this session ends, it is saved as"} ${shownPath(file, initial.view)}`);
      }
    }
  };

  /** What goes wrong outside is told on the screen, and the session goes on. */
  const attempt = async (work: () => Promise<Outcome>): Promise<void> => {
    try {
      store.update(await work());
    } catch (error) {
      store.update({ notice: segment(complaint(error), "bad") });
    }
  };
  const perform = (effect: Effect): Promise<void> => attempt(() => outcomeOf(effect));

  return {
    ...store,
    perform,
    press(key) {
      if (editing || closing.signal.aborted) return;
      const { state, effect } = reduce(store.state(), key);
      store.update(state);
      if (effect) void perform(effect);
    },
    attach(terminal) {
      suspend = terminal.suspend;
      store.update({ view: { ...initial.view, width: terminal.columns }, height: terminal.rows });
    },
    isEditing: () => editing,
    left: left.promise,
    close() {
      closing.abort();
      stopWatching?.();
      return runs.close();
    },
  };
}
