import type { ScriptedCall, Violation } from "standin/trace";
import { callsOf } from "../reports.ts";
import type { Exchange, SessionView } from "../views.ts";

type CallField = NonNullable<Violation["call"]>;

/** The exchanges whose replies the harness could have seen before it made a request. */
export function repliesBefore({ request }: Exchange, view: SessionView): Exchange[] {
  return view.exchanges.filter(({ reply }) => reply && reply.step < request.step);
}

function damages(call: ScriptedCall, field: CallField["field"], origin: Exchange): boolean {
  if (field === "id") return call.chosenId === true;
  if (field === "name") return call.raw === true;
  // A harness must drop a call that a fault has cut, whoever wrote its arguments.
  const cut = origin.reply?.reply?.fault?.at === "mid-call" && call === callsOf(origin).at(-1);
  return call.mangle !== undefined || (call.raw === true && !cut);
}

/** Whether the fault in a field of a call is the script's own, which the harness only echoed. */
export function scriptDamaged({ id, field }: CallField, exchange: Exchange, view: SessionView): boolean {
  const sent = repliesBefore(exchange, view).flatMap((origin) => callsOf(origin).map((call) => ({ call, origin })));
  const sameId = sent.filter(({ call }) => call.id === id);
  // Under an id that the harness renamed or dropped, it could be any of the calls.
  const suspects = sameId.length > 0 || field === "id" ? sameId : sent;
  return suspects.some(({ call, origin }) => damages(call, field, origin));
}

/** Whether the script left an id empty or used it twice, so that it cannot tie a result to its call. */
export function scriptSpoiledId(id: string, exchange: Exchange, view: SessionView): boolean {
  const sameId = repliesBefore(exchange, view)
    .flatMap(callsOf)
    .filter((call) => call.id === id);
  return sameId.some((call) => call.chosenId) && (id === "" || sameId.length > 1);
}
