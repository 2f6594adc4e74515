import { createHash } from "node:crypto";
import type { Conversation, Part } from "standin/trace";
import { digest } from "./ids.ts";

/** Every piece is a multiple of four base64 digits, because some clients decode a signature and encode it again. */
const MARK = "EqStandin0Ab";
const DIGITS = 32;

/** A signature holds digests of its text and of what came before, so checking it needs no memory of the session. */
export function sign(text: string, prefix = ""): string {
  return MARK + digest(text, DIGITS) + digest(prefix, DIGITS);
}

export function isOurs(signature: string): boolean {
  return signature.includes(MARK);
}

export function signs(signature: string, text: string): boolean {
  return signature.length === MARK.length + 2 * DIGITS && signature.startsWith(MARK + digest(text, DIGITS));
}

/** Walks the history, giving each part a fingerprint of all that precedes it; the last entry has no part. */
export function* prefixes({ system, tools, messages }: Conversation): Generator<[prefix: () => string, part?: Part]> {
  const hash = createHash("sha256").update(JSON.stringify([system, tools]));
  const prefix = (): string => hash.copy().digest("hex");
  for (const part of messages.flatMap((message) => message.parts)) {
    yield [prefix, part];
    if (part.type !== "reasoning") hash.update(JSON.stringify(part));
  }
  yield [prefix];
}

export function signAfter(conversation: Conversation | undefined, text: string): string {
  const [prefix] = (conversation && [...prefixes(conversation)].at(-1)) ?? [];
  return sign(text, prefix?.());
}
