import type { FaultPoint } from "standin/case";
import type { Reply } from "standin/trace";
import { cachedTokensOf } from "./cached-tokens.ts";
import type { Delta, Draft, Occasion, Streamed } from "./codec.ts";

/** A long text gets longer deltas, so that a stream stays within a small multiple of its content. */
const ORDINARY = { characters: 24, mostDeltas: 16 };
const TINY = { characters: 1, mostDeltas: 1000 };

export function estimateTokens(characters: number): number {
  return Math.ceil(characters / 4);
}

export function draftOf(reply: Reply, occasion: Occasion): Draft {
  const { think, say, fault, framing, usage } = reply;
  const [calls, inText] = [reply.calls.filter((call) => !call.written), reply.calls.find((call) => call.written)];
  const streamed = (text?: string, point?: FaultPoint): Streamed | undefined =>
    text === undefined ? undefined : { text, deltas: deltasOf(text, reply, point) };
  const written = [think, say, ...reply.calls.map((call) => call.name + call.arguments)].join("");
  return {
    ...occasion,
    summary: reply.summary,
    think: streamed(think),
    say: inText ? withCallText(inText.arguments, reply) : streamed(say, "mid-text"),
    redacted: reply.redacted,
    refusal: reply.refusal,
    calls: calls.map((call, index) => ({
      ...call,
      deltas: deltasOf(call.arguments, reply, index === calls.length - 1 ? "mid-call" : undefined),
    })),
    finish: reply.finish ?? (calls.length > 0 ? "tool-calls" : "stop"),
    inputTokens: usage?.input ?? occasion.inputTokens,
    cached: cachedTokensOf(occasion, usage),
    outputTokens: usage?.output ?? estimateTokens(written.length),
    layout: fault ? "unfinished" : framing === "one-chunk" ? "packed" : "ordinary",
    interleaved: framing === "interleaved-calls",
  };
}

function withCallText(call: string, reply: Reply): Streamed {
  const lead = reply.say ? [...deltasOf(reply.say, reply, "mid-text"), { text: "\n\n" }] : [];
  const deltas = [...lead, ...deltasOf(call, reply, "mid-call")];
  const text = deltas.map((delta) => delta.text).join("");
  return { text, deltas: reply.framing === "one-chunk" && !reply.fault ? [{ text }] : deltas };
}

/** In code points. In a form it is the middle of the turn's own words, which is where the case wants its cut. */
function middleOf(text: string, words: string): number {
  const inner = [JSON.stringify(words).slice(1, -1), words].find((one) => text.includes(one)) ?? text;
  return [...text.slice(0, text.lastIndexOf(inner))].length + Math.floor([...inner].length / 2);
}

/** A delta always begins at the middle of the text, and carries `point`. No delta splits a code point. */
function deltasOf(text: string, { framing, fault, words }: Reply, point?: FaultPoint): Delta[] {
  if (text === "" || (framing === "one-chunk" && !fault)) return [{ text, point }];
  const characters = /[\ud800-\udfff]/.test(text) ? [...text] : text;
  const middle = fault && words ? middleOf(text, words) : Math.floor(characters.length / 2);
  const grain = framing === "tiny-deltas" || framing === "slow" ? TINY : ORDINARY;
  const size = Math.max(grain.characters, Math.ceil(characters.length / grain.mostDeltas));
  const deltas: Delta[] = [];
  for (let from = 0; from < characters.length; ) {
    const to = Math.min(from + size, from < middle ? middle : characters.length);
    const slice = characters.slice(from, to);
    const delta = { text: typeof slice === "string" ? slice : slice.join("") };
    deltas.push(from === middle ? { ...delta, point } : delta);
    from = to;
  }
  return framing === "empty-deltas" ? deltas.flatMap((delta) => [{ text: "" }, delta]) : deltas;
}
