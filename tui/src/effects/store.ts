import type { Way } from "standin/case";
import type { Station } from "standin/engine";
import type { LiveOptions, LiveSession } from "standin/stepper";
import type { Entry, State } from "../model/state.ts";

/** What the viewer needs from whoever starts it. */
export interface Host {
  /** Opens the harness that these arguments of `standin run` choose. */
  openStation(selector: string[]): Promise<Station>;
  /** The harness that the user named, in place of the one in each trace. */
  selector?: string[];
  /** The way that the user named, in place of each trace's. */
  via?: Way;
  /** Where a task was named in place of a case: starts it, with its model. */
  startTask?(station: Station, options: LiveOptions): LiveSession;
}

export interface Store<Of = State> {
  state(): Of;
  update(changes: Partial<Of>): void;
  subscribe(listener: () => void): () => void;
}

export function storeOf<Of>(initial: Of): Store<Of> {
  const listeners = new Set<() => void>();
  let state = initial;
  return {
    state: () => state,
    update(changes) {
      state = { ...state, ...changes };
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function shownEntry(store: Store): Entry {
  return store.state().entries[store.state().entry] as Entry;
}
