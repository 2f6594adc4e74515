import type { Finding } from "../finding.ts";
import { leavesOf, parseJson } from "../matchers/json.ts";
import { callsOf } from "../sent-calls.ts";
import type { Exchange, SessionView } from "../views.ts";
import { excerptAround } from "../wording.ts";
import { type Breach, groupRepeats } from "./repeats.ts";

// In Unicode mode a whole pair is one character, outside this class.
const LONE_SURROGATE = /\p{Surrogate}/gu;
const ESCAPED_SURROGATE = /\\ud[89a-f]/i;

function loneSurrogates(text: string): RegExpExecArray[] {
  const decoded = ESCAPED_SURROGATE.test(text) ? leavesOf(parseJson(text), true) : [];
  return [text, ...decoded].flatMap((string) => (string.isWellFormed() ? [] : [...string.matchAll(LONE_SURROGATE)]));
}

function scriptedSurrogates(exchange: Exchange, view: SessionView): Set<string> {
  const earlier = view.exchanges.filter(({ reply }) => reply && reply.step < exchange.request.step);
  const texts = earlier.flatMap((origin) => {
    const { say = "", think = "" } = origin.reply?.reply ?? {};
    return [say, think, ...callsOf(origin).flatMap((call) => [call.id, call.name, call.arguments])];
  });
  return new Set(texts.flatMap(loneSurrogates).map(([unit]) => unit));
}

function breachesIn(exchange: Exchange, view: SessionView): Breach[] {
  const { body, invalidUtf8 } = exchange.request.http;
  if (invalidUtf8) {
    const evidence = excerptAround("the body", body, body.indexOf("\uFFFD"));
    return [{ key: "utf-8", status: "broken", message: "the body is not valid UTF-8", evidence, exchange }];
  }
  const found = loneSurrogates(body);
  if (found.length === 0) return [];
  const scripted = scriptedSurrogates(exchange, view);
  const own = found.find(([unit]) => !scripted.has(unit));
  if (!own) return [];
  const message = `the text holds half a character, the lone surrogate \\u${own[0].charCodeAt(0).toString(16)}`;
  const evidence = excerptAround("the text around it", own.input, own.index);
  return [{ key: "surrogate", status: "broken", message, evidence, exchange }];
}

export function malformedText(view: SessionView): Finding[] {
  return groupRepeats(
    view.exchanges.flatMap((exchange) => breachesIn(exchange, view)),
    view,
  );
}
