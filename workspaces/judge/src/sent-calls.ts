import type { ScriptedCall } from "standin/trace";
import type { Exchange, SessionView } from "./views.ts";

export interface SentCall {
  call: ScriptedCall;
  origin: Exchange;
  /** Of the reply that held it. */
  step: number;
}

export type Exchanges = Pick<SessionView, "exchanges">;

// Every request repeats the history, so each id is looked up many times.
const indexes = new WeakMap<Exchanges, { all: SentCall[]; byId: Map<string, SentCall[]> }>();

export function callsOf(exchange: Exchange): ScriptedCall[] {
  return exchange.reply?.reply?.calls ?? [];
}

/** The model's calls that the harness could have seen before it made a request: all, or those with one id. */
export function sentBefore({ request }: Exchange, view: Exchanges, id?: string): SentCall[] {
  let index = indexes.get(view);
  if (!index) {
    const all = view.exchanges.flatMap((origin) =>
      callsOf(origin).map((call) => ({ call, origin, step: origin.reply?.step ?? Infinity })),
    );
    index = { all, byId: Map.groupBy(all, ({ call }) => call.id) };
    indexes.set(view, index);
  }
  return (id === undefined ? index.all : (index.byId.get(id) ?? [])).filter(({ step }) => step < request.step);
}
