import { isQuirk } from "standin/case";
import type { ReplyEvent, RequestEvent } from "standin/trace";
import { DIALECTS } from "./dialects/by-name.ts";
import { acceptsGzip } from "./wire/framing.ts";

interface StreamHabit {
  name: string;
  /** Why the reply went without it. */
  lost?: string;
}

/** What a reply was scripted to do that only a stream can, or only some requests allow. */
export function streamHabitOf(
  { conversation, dialect, http: asked }: RequestEvent,
  { reply, http }: ReplyEvent,
): StreamHabit | undefined {
  const habits = dialect && DIALECTS[dialect];
  if (!reply || !habits) return undefined;
  const unstreamed = conversation?.stream ? undefined : "the harness asked for no stream";
  if (reply.fault?.kind === "error-event") return { name: "an error inside a stream", lost: unstreamed };
  const { framing } = reply;
  if (!framing || framing === "one-chunk" || framing === "split-characters") return undefined;
  if (isQuirk(framing)) {
    const name = framing === "no-done" ? "a missing [DONE]" : `the framing ${framing}`;
    return { name, lost: unstreamed ?? (habits.quirks[framing] ? undefined : `${dialect} does not use it`) };
  }
  const isSyntax = ["crlf", "comments", "no-space"].includes(framing);
  const needsHttp = isSyntax || framing === "slow" || framing === "gzip";
  if (needsHttp && asked.socket !== undefined)
    return { name: `the framing ${framing}`, lost: "a websocket does not use it" };
  if (framing === "gzip")
    return { name: "a compressed reply", lost: acceptsGzip(asked) ? undefined : "the request does not accept gzip" };
  const lacks = isSyntax
    ? habits.unreadableFramings.includes(framing) || !http.headers["content-type"]?.includes("event-stream")
    : framing === "interleaved-calls" && !habits.interleavesCalls;
  return { name: `the framing ${framing}`, lost: unstreamed ?? (lacks ? `${dialect} does not use it` : undefined) };
}
