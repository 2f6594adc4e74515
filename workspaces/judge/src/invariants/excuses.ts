import type { Violation } from "standin/trace";
import { callsOf, type SentCall, sentBefore } from "../sent-calls.ts";
import type { Exchange, SessionView } from "../views.ts";

type CallField = NonNullable<Violation["call"]>;

function damages({ call, origin }: SentCall, field: CallField["field"]): boolean {
  if (field === "id") return call.chosenId === true;
  if (field === "name") return call.raw === true;
  // A harness must drop a call that a fault has cut, whoever wrote its arguments.
  const cut = origin.reply?.reply?.fault?.at === "mid-call" && call === callsOf(origin).at(-1);
  return call.mangle !== undefined || (call.raw === true && !cut);
}

/** Whether the fault in a field of a call is the script's own, which the harness only echoed. */
export function scriptDamaged({ id, field }: CallField, exchange: Exchange, view: SessionView): boolean {
  const sameId = sentBefore(exchange, view, id);
  // Under an id that the harness renamed or dropped, it could be any of the calls.
  const suspects = sameId.length > 0 || field === "id" ? sameId : sentBefore(exchange, view);
  return suspects.some((sent) => damages(sent, field));
}

/** Whether the script left an id empty or used it twice, so that it cannot tie a result to its call. */
export function scriptSpoiledId(id: string, exchange: Exchange, view: SessionView): boolean {
  const sameId = sentBefore(exchange, view, id);
  return sameId.some(({ call }) => call.chosenId) && (id === "" || sameId.length > 1);
}
