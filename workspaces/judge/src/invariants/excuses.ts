import type { Reply, ScriptedCall, Violation } from "standin/trace";
import { sentBefore } from "../sent-calls.ts";
import type { Exchange, SessionView } from "../views.ts";

type CallField = NonNullable<Violation["call"]>;

interface Sent {
  call: ScriptedCall;
  /** A fault ended the reply in the middle of it. */
  cut: boolean;
}

function damages({ call, cut }: Sent, field: CallField["field"]): boolean {
  if (field === "id") return call.chosenId === true;
  if (field === "name") return call.raw === true;
  // A harness must drop a call that a fault has cut, whoever wrote its arguments.
  return call.mangle !== undefined || (call.raw === true && !cut);
}

function sentIn(reply: Reply | undefined, call: ScriptedCall): Sent {
  return { call, cut: reply?.fault?.at === "mid-call" && call === reply.calls.at(-1) };
}

function anyDamaged(field: CallField["field"], sameId: Sent[], all: () => Sent[]): boolean {
  // Under an id that the harness renamed or dropped, it could be any of the calls.
  const suspects = sameId.length > 0 || field === "id" ? sameId : all();
  return suspects.some((sent) => damages(sent, field));
}

/** Whether the fault in a field of a call is the script's own, which the harness only echoed. */
export function scriptDamaged({ id, field }: CallField, exchange: Exchange, view: SessionView): boolean {
  const sent = (wanted?: string): Sent[] =>
    sentBefore(exchange, view, wanted).map(({ call, origin }) => sentIn(origin.reply?.reply, call));
  return anyDamaged(field, sent(id), sent);
}

/** The same without a trace, from the replies so far. */
export function repliesDamaged({ id, field }: CallField, replies: readonly Reply[]): boolean {
  const all = replies.flatMap((reply) => reply.calls.map((call) => sentIn(reply, call)));
  const sameId = all.filter(({ call }) => call.id === id);
  return anyDamaged(field, sameId, () => all);
}

/** Whether the script left an id empty or used it twice, so that it cannot tie a result to its call. */
export function scriptSpoiledId(id: string, exchange: Exchange, view: SessionView): boolean {
  const sameId = sentBefore(exchange, view, id);
  return sameId.some(({ call }) => call.chosenId) && (id === "" || sameId.length > 1);
}
