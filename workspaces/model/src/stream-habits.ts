import type { Dialect, ReplyEvent, RequestEvent } from "standin/trace";
import { usableFraming } from "./framing.ts";

const CALLS_ONE_BY_ONE: Dialect[] = ["anthropic-messages", "gemini"];

interface StreamHabit {
  name: string;
  /** Why the reply went without it. */
  lost?: string;
}

/** What a reply was scripted to do that only a stream can. */
export function streamHabitOf(
  { conversation, dialect }: RequestEvent,
  { reply, http }: ReplyEvent,
): StreamHabit | undefined {
  if (!reply || !dialect || reply.error) return undefined;
  const unstreamed = conversation?.stream ? undefined : "the harness asked for no stream";
  if (reply.fault?.kind === "error-event") return { name: "an error inside a stream", lost: unstreamed };
  const { framing } = reply;
  if (!framing || framing === "one-chunk" || framing === "split-characters") return undefined;
  const isSyntax = ["crlf", "comments", "no-space"].includes(framing);
  const lacks = isSyntax
    ? !usableFraming(dialect, framing) || !http.headers["content-type"]?.includes("event-stream")
    : framing === "interleaved-calls" && CALLS_ONE_BY_ONE.includes(dialect);
  return { name: `the framing ${framing}`, lost: unstreamed ?? (lacks ? `${dialect} does not use it` : undefined) };
}
