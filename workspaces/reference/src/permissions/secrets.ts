import type { Settings } from "../settings/settings.ts";

/** A shorter key is a placeholder, and hiding it would mangle ordinary text. */
const SHORTEST_SECRET = 8;

export function redact(text: string, { apiKey }: Settings): string {
  return apiKey.length < SHORTEST_SECRET ? text : text.replaceAll(apiKey, "[redacted]");
}
