import { type Framing, isConnectionFault, isQuirk } from "standin/case";
import type { Reply } from "standin/trace";
import type { Codec, Frame, HttpError, Occasion } from "./codec/codec.ts";
import { draftOf } from "./codec/draft.ts";
import { DIALECTS } from "./dialects/by-name.ts";
import type { Incoming } from "./read-request.ts";
import { errorFramesOf, providerError, writtenError } from "./render-error.ts";
import type { Wire } from "./server.ts";
import { breakStream, breakWhole, ENDINGS, firstHalf } from "./wire/faults.ts";
import { type Carrier, chunksOf, spell } from "./wire/framing.ts";

const JSON_HEADERS = { "content-type": "application/json" };
const EVENT_HEADERS = { "content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache" };

export function jsonWire({ status, headers, body }: HttpError): Wire {
  return { status, headers: { ...JSON_HEADERS, ...headers }, ...chunksOf([JSON.stringify(body)]), ending: "end" };
}

export function eventsWire(frames: Frame[]): Wire {
  return bodyWire(spell(frames, "events"), "events");
}

/** `side` is the kind of a side request. `now` is the time by the harness's clock, for a wait that is a date. */
export function renderReply(
  incoming: Incoming,
  scripted: Reply,
  serial: number,
  side?: string,
  now = Date.now(),
): Wire {
  const { dialect, conversation, compaction, inputTokens, cache, stream } = incoming;
  if (!dialect || incoming.endpoint !== "generate") throw new Error(`a ${incoming.endpoint} request takes no reply`);
  const { codec, quirks, unreadableFramings } = DIALECTS[dialect];
  const occasion = { serial, model: incoming.model || "standin", conversation, compaction, inputTokens, cache };
  const framing = scripted.framing && unreadableFramings.includes(scripted.framing) ? undefined : scripted.framing;

  if (scripted.fault && isConnectionFault(scripted.fault.kind))
    return { status: 0, headers: {}, chunks: [], ending: "close", refuses: scripted.fault.kind === "refuse" };
  // Without a stream there are no events: a failure half way is an ordinary HTTP error.
  const isEvent = scripted.fault?.kind === "error-event";
  if (isEvent ? !stream : scripted.error) {
    const failure = scripted.error ?? { kind: "server" };
    if (failure.http) return writtenError(failure.http, failure, now);
    const error = providerError(codec, failure, occasion, now);
    return stream && error.frames ? bodyWire(spell(error.frames, stream), stream) : jsonWire(error);
  }
  incoming.keepInCache?.(serial, side);
  const { finish, usage, fault } = scripted;
  const reply = fault?.kind === "empty" ? { calls: [], finish, usage, framing } : { ...onTheWire(scripted), framing };
  if (!stream) return wholeWire(codec, reply, occasion);
  const frames = (isQuirk(framing) && quirks[framing]) || codec.frames;
  return streamedWire({ ...codec, frames }, reply, occasion, stream);
}

function onTheWire({ sayAs, ...reply }: Reply): Reply {
  if (!sayAs) return reply;
  const fault = reply.fault?.at === "mid-text" ? { ...reply.fault, at: "mid-call" as const } : reply.fault;
  return { ...reply, say: undefined, words: reply.say, calls: [sayAs], fault };
}

function wholeWire(codec: Codec, reply: Reply, occasion: Occasion): Wire {
  const { fault, framing } = reply;
  if (reply.finish === "filtered" && codec.filteredError && !fault) return jsonWire(codec.filteredError(reply.refusal));
  const draft = draftOf(reply, occasion);
  const body = JSON.stringify(codec.whole(draft));
  if (!fault) return bodyWire([body], "whole", framing);
  return { ...bodyWire([breakWhole(body, fault, draft)], "whole", framing), ending: ENDINGS[fault.kind] };
}

function streamedWire(codec: Codec, reply: Reply, occasion: Occasion, carrier: Carrier): Wire {
  const { fault, framing } = reply;
  const all = codec.frames(draftOf(reply, occasion));
  const errorFrames = (sent: number): Frame[] => errorFramesOf(codec, occasion, sent, reply.error);
  const { frames, halved } = fault ? breakStream(all, fault, errorFrames) : { frames: all, halved: false };
  const pieces = spell(frames, carrier, framing);
  if (halved) pieces.push(firstHalf(pieces.pop() ?? ""));
  if (carrier === "array" && (!fault || fault.kind === "error-event" || fault.at === "after-finish")) pieces.push("]");
  const apart = carrier === "events" && frames.at(-1)?.bare && { lastApart: true };
  return { ...bodyWire(pieces, carrier, framing), ...apart, ending: fault ? ENDINGS[fault.kind] : "end" };
}

function bodyWire(pieces: string[], carrier: Carrier, framing?: Framing): Wire {
  const headers = carrier === "events" ? EVENT_HEADERS : JSON_HEADERS;
  return { status: 200, headers: { ...headers }, ...chunksOf(pieces, framing), ending: "end" };
}

/** An error that is Standin's own, in a shape that the clients of every dialect can read. */
export function ownError(status: number, type: string, message: string): Wire {
  return jsonWire({ status, body: { type: "error", error: { type, code: status, message } } });
}
