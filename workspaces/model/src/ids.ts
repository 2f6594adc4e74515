import { createHash } from "node:crypto";
import type { Dialect } from "standin/trace";

const CALL_PREFIXES: Record<Dialect, string> = {
  "anthropic-messages": "toolu_01",
  "openai-chat": "call_",
  "openai-responses": "call_",
  gemini: "",
};

export function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Ids differ all along their length, as real ones do, so a client that shortens them keeps them apart. */
export function providerId(prefix: string, ...serials: number[]): string {
  return prefix + digest(`${prefix}${serials.join(".")}`, 24);
}

export function callId(dialect: Dialect, serial: number): string {
  return providerId(CALL_PREFIXES[dialect], serial);
}
