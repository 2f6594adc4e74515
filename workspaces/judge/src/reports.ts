import { isDeepStrictEqual } from "node:util";
import type { Call, Conversation, Reply, RequestEvent, ScriptedCall } from "standin/trace";
import { historyOf, type PairedCall, type ResultPart } from "./history.ts";
import { canonicalJson } from "./matchers/json.ts";
import { unwrap } from "./matchers/subject.ts";
import { callsOf, type Exchanges, sentBefore } from "./sent-calls.ts";
import type { Exchange } from "./views.ts";

export interface Report {
  result: ResultPart;
  exchange: Exchange;
}

const signatures = new WeakMap<Call, string>();

/** What a call does, whatever its id. */
function signatureOf(call: Call): string {
  const signature = signatures.get(call) ?? `${call.name} ${canonicalJson(call.arguments)}`;
  signatures.set(call, signature);
  return signature;
}

/** The calls that a history has gained since an earlier one. */
function gainedCalls(earlier: Conversation | undefined, later: Conversation): PairedCall[] {
  const { calls } = historyOf(later);
  if (!earlier) return calls;
  const trimmed = later.messages.length <= earlier.messages.length;
  if (trimmed && !isDeepStrictEqual(later.messages.at(-1), earlier.messages[later.messages.length - 1])) {
    return calls.filter(({ round }) => round === calls.at(-1)?.round);
  }
  const old = Map.groupBy(historyOf(earlier).calls, ({ call }) => signatureOf(call));
  return calls.filter(({ call }) => !old.get(signatureOf(call))?.pop());
}

/** Finds the echo of a call whose id cannot be relied on: by what it does, or else by its place in the reply. */
function echoOf(call: ScriptedCall, origin: Exchange, later: Exchange, view: Exchanges): PairedCall | undefined {
  const { conversation } = later.request;
  if (!conversation || !origin.reply) return undefined;
  const repliedAt = origin.reply.step;
  const siblings = callsOf(origin);
  const sent = sentBefore(later, view);
  const others = sent.map((each) => each.call).filter((other) => other !== call);
  const since = sent.filter(({ step }) => step > repliedAt).map((each) => each.call);
  const isTwin = (other: Call): boolean => signatureOf(other) === signatureOf(call);
  const bearsAnotherId = ({ id }: Call): boolean => id !== "" && id !== call.id && others.some((o) => o.id === id);

  const gained = gainedCalls(origin.request.conversation, conversation);
  const twins = gained.filter((paired) => isTwin(paired.call));
  // The last twins belong to later replies that made the same call.
  const twin = twins.slice(0, Math.max(0, twins.length - since.filter(isTwin).length))[
    siblings.filter(isTwin).indexOf(call)
  ];
  if (twin && !bearsAnotherId(twin.call)) return twin;

  if (since.length > 0 || gained.length < siblings.length) return undefined;
  const placed = gained.slice(-siblings.length)[siblings.indexOf(call)];
  if (!placed || bearsAnotherId(placed.call)) return undefined;
  return others.some((other) => signatureOf(other) === signatureOf(placed.call)) ? undefined : placed;
}

/** The harness's first final report of a call in the reply of `origin`, in any later request of the session. */
export function firstReport(call: ScriptedCall, origin: Exchange, view: Exchanges): Report | undefined {
  const repliedAt = origin.reply?.step ?? Infinity;
  for (const exchange of view.exchanges) {
    // Reading a conversation rebuilds it, so the earlier ones are passed over first.
    if (exchange.request.step < repliedAt) continue;
    const { conversation } = exchange.request;
    if (!conversation) continue;
    const unique = call.id !== "" && sentBefore(exchange, view, call.id).length === 1;
    const byId = unique
      ? historyOf(conversation).results.find(({ id, running }) => id === call.id && !running)
      : undefined;
    const result = byId ?? echoOf(call, origin, exchange, view)?.result;
    if (result && !result.running) return { result, exchange };
  }
  return undefined;
}

/** The report that holds what a call came to: that of a later call, if it only started what that one waited for. */
export function finalReport(call: ScriptedCall, origin: Exchange, view: Exchanges): Report | undefined {
  for (const later of view.exchanges.slice(view.exchanges.indexOf(origin) + 1)) {
    const wait = callsOf(later).find(({ awaits }) => awaits === call.id);
    if (wait) return firstReport(wait, later, view);
  }
  return firstReport(call, origin, view);
}

/** The same report while a session is still being played, in each spelling that a `result` matcher would read. */
export function resultSoFar(
  call: ScriptedCall,
  rounds: readonly { request: RequestEvent; reply?: Reply }[],
): string[] | undefined {
  const exchanges = rounds.map(
    ({ request, reply }, index) =>
      ({ request: { ...request, step: 2 * index }, reply: reply && { reply, step: 2 * index + 1 } }) as Exchange,
  );
  const origin = exchanges.find((exchange) => callsOf(exchange).includes(call));
  const report = origin && finalReport(call, origin, { exchanges });
  if (!report) return undefined;
  const { text, spellings = [] } = unwrap(report.result.text);
  return [text, ...spellings];
}
