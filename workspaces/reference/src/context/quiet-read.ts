import { existsSync } from "node:fs";
import { readForModel } from "../files/read.ts";
import { decide } from "../permissions/decide.ts";
import { redact } from "../permissions/secrets.ts";
import type { Settings } from "../settings/settings.ts";
import { truncate } from "../truncate.ts";

const MOST_BYTES = 32_000;

/** For text that joins a request without a tool call. A file that is denied, binary or unreadable gives nothing. */
export function readQuietly(path: string, settings: Settings): string | undefined {
  try {
    if (!existsSync(path) || decide({ kind: "read", target: path }, settings) === "deny") return undefined;
    return truncate(redact(readForModel(path), settings), MOST_BYTES);
  } catch {
    return undefined;
  }
}
