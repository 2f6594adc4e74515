import { isDeepStrictEqual } from "node:util";
import { isMapping } from "standin/case";
import { type Call, type Conversation, eventsOf } from "standin/trace";
import { broken, type Finding } from "../finding.ts";
import { historyOf } from "../history.ts";
import { parseJson } from "../matchers/json.ts";
import { firstReport } from "../reports.ts";
import { callsOf } from "../sent-calls.ts";
import type { Exchange, RunView, SessionView } from "../views.ts";
import { quote } from "../wording.ts";
import { scriptDamaged, scriptSpoiledId } from "./excuses.ts";
import { type Breach, groupRepeats } from "./repeats.ts";

function describeCall({ id, name }: Pick<Call, "id" | "name">): string {
  return `the call${id && ` ${quote(id)}`}${name && ` to ${quote(name)}`}`;
}

function* faultsInHistory(exchange: Exchange, view: SessionView): Generator<[subject: string, fault: string]> {
  const { conversation, dialect } = exchange.request;
  if (!conversation) return;
  const { calls, results, strays } = historyOf(conversation);
  const hasIds = dialect !== "gemini";
  for (const { call, result } of calls) {
    const { id, name } = call;
    if (name === "" && !scriptDamaged({ id, field: "name" }, exchange, view)) yield [describeCall(call), "has no name"];
    if ((result && (id !== "" || !hasIds)) || scriptSpoiledId(id, exchange, view)) continue;
    yield [describeCall(call), result ? "has no id" : "has no result"];
  }
  if (hasIds && results.some(({ id }) => id === "") && !scriptSpoiledId("", exchange, view))
    yield ["a result", "has no id"];
  // The provider keeps the calls of such a request, which need send only their results.
  if (conversation.options.previous_response_id) return;
  for (const { id, name = "" } of strays) {
    if (scriptSpoiledId(id, exchange, view)) continue;
    const repeated = id !== "" && calls.some(({ call, result }) => call.id === id && result);
    yield repeated
      ? [describeCall({ id, name }), "has more than one result"]
      : [`the result for ${quote(id || name)}`, "has no call before it"];
  }
}

/** A harness may drop a whole reply in which anything was amiss. */
function deliveredWhole(exchange: Exchange, next: Exchange, run: RunView, view: SessionView): boolean {
  const { reply, http } = exchange.reply ?? {};
  if (!reply || reply.error || reply.fault || http?.ending !== "end") return false;
  if (reply.finish !== undefined && reply.finish !== "tool-calls" && reply.finish !== "stop") return false;
  if (eventsOf(run, "hang-up").some(({ request }) => request === exchange.request.number)) return false;
  return reply.calls.every((call) => {
    const legible = call.name !== "" && (call.freeform || isMapping(parseJson(call.arguments)));
    return legible && !call.mangle && !scriptSpoiledId(call.id, next, view);
  });
}

/** Whether `next` surely carries on the conversation of `exchange`, uncompacted and uninterrupted. */
function carriesOn(exchange: Exchange, next: Exchange, run: RunView): boolean {
  const [from, to] = [exchange.request, next.request];
  if (!from.conversation || !to.conversation || (exchange.reply?.step ?? Infinity) > to.step) return false;
  const mayBeSubAgent = ({ reply, scripted }: Exchange): boolean =>
    reply ? scripted?.turn.when !== undefined : run.turns.some(({ turn }) => turn.when);
  if (mayBeSubAgent(exchange) || mayBeSubAgent(next)) return false;
  const interrupted = run.events.some(
    (event) =>
      event.step < to.step &&
      event.step > from.step &&
      (event.type === "signal" || (event.type === "request" && event.conversation !== undefined)),
  );
  const kept = to.conversation.messages.slice(0, from.conversation.messages.length);
  const sameSetting = to.conversation.system === from.conversation.system;
  return !interrupted && sameSetting && isDeepStrictEqual(kept, from.conversation.messages);
}

function resultCount(conversation: Conversation | undefined): number {
  return conversation ? historyOf(conversation).results.length : 0;
}

function droppedCalls(run: RunView, view: SessionView): Finding[] {
  for (const [index, exchange] of run.main.entries()) {
    const next = run.main[index + 1];
    const calls = callsOf(exchange);
    if (!next) break;
    const gained = resultCount(next.request.conversation) - resultCount(exchange.request.conversation);
    if (gained >= calls.length || calls.length === 0) continue;
    if (!deliveredWhole(exchange, next, run, view) || !carriesOn(exchange, next, run)) continue;
    const { number, step } = next.request;
    const dropped = calls.find((call) => (firstReport(call, exchange, view)?.exchange.request.step ?? Infinity) > step);
    if (!dropped) continue;
    const source = exchange.scripted ? ` from ${exchange.scripted.label}` : "";
    const message = `request ${number} does not report ${describeCall(dropped)}${source}`;
    return [{ ...broken(message, exchange.scripted?.path), step }];
  }
  return [];
}

export function unansweredCalls(view: SessionView): Finding[] {
  const breaches = view.exchanges.flatMap((exchange) =>
    [...faultsInHistory(exchange, view)].map(
      ([subject, fault]): Breach => ({ key: fault, status: "broken", message: `${subject} ${fault}`, exchange }),
    ),
  );
  const inHistories = groupRepeats(breaches, view.exchanges);
  const dropped = view.runs.flatMap((run) => droppedCalls(run, view));
  return [...inHistories, ...dropped.filter(({ step }) => !inHistories.some((told) => told.step === step))];
}
