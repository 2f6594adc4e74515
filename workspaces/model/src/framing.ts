import type { Framing } from "standin/case";
import type { Dialect } from "standin/trace";
import type { Frame } from "./codecs/codec.ts";
import type { Wire } from "./server.ts";

/** How a body carries its frames. A `whole` body is one JSON value. */
export type Carrier = "events" | "array" | "whole";

/** Spellings that widely used releases of the vendor's own SDK cannot read. */
const UNREADABLE: Partial<Record<Dialect, Framing[]>> = { gemini: ["comments", "no-space"] };

/** Each split costs a pause. */
const MOST_SPLITS = 100;

export function usableFraming(dialect: Dialect, framing?: Framing): Framing | undefined {
  return framing && UNREADABLE[dialect]?.includes(framing) ? undefined : framing;
}

/** The text of each frame. An array is left open. */
export function spell(frames: Frame[], carrier: Carrier, framing?: Framing): string[] {
  const newline = framing === "crlf" ? "\r\n" : "\n";
  const colon = framing === "no-space" ? ":" : ": ";
  return frames.map(({ event, data }, index) => {
    // Some clients take these two for line breaks. Escaped they mean the same, and cannot be held against anyone.
    const text = (typeof data === "string" ? data : JSON.stringify(data)).replace(
      /[\u2028\u2029]/g,
      (separator) => `\\u${separator.charCodeAt(0).toString(16)}`,
    );
    if (carrier === "array") return (index === 0 ? "[" : ",\r\n") + text;
    const comment = framing === "comments" ? [": processing", ""] : [];
    return [...comment, ...(event ? [`event${colon}${event}`] : []), `data${colon}${text}`, "", ""].join(newline);
  });
}

export function chunksOf(pieces: string[], framing?: Framing): Pick<Wire, "chunks" | "separate"> {
  const chunks = pieces.map((piece) => Buffer.from(piece)).filter((chunk) => chunk.length > 0);
  if (chunks.length === 0) return { chunks };
  if (framing === "one-chunk") return { chunks: [Buffer.concat(chunks)] };
  if (framing === "split-characters") return { chunks: splitCharacters(Buffer.concat(chunks)), separate: true };
  return { chunks };
}

/** Splits inside every multi-byte character, up to a limit, and in the middle of the first line. */
function splitCharacters(body: Buffer): Buffer[] {
  const lineEnd = body.indexOf("\n");
  const inside: number[] = [];
  for (let at = 0; at < body.length; at++) if (isContinuation(body, at)) inside.push(at);
  const step = Math.ceil(inside.length / MOST_SPLITS);
  const splits = inside.filter((_, index) => index % step === 0);
  const starts = [...new Set([0, Math.floor((lineEnd < 0 ? body.length : lineEnd) / 2), ...splits])].sort(
    (a, b) => a - b,
  );
  return starts.map((start, index) => body.subarray(start, starts[index + 1]));
}

function isContinuation(body: Buffer, at: number): boolean {
  return ((body[at] ?? 0) & 0xc0) === 0x80;
}
