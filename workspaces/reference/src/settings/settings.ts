import { choice, integer, list, object, type Schema, text } from "../schema.ts";

export const VERSION = "1.0.0";

/** What a config file or the command line may set. */
export type Config = {
  model: string;
  reasoning?: "none" | "low" | "high";
  approval: "all" | "ask" | "read-only";
  allow: string[];
  deny: string[];
  output: "text" | "json" | "stream-json";
  maxTurns: number;
  maxCost: number;
  /** Dollars for a million tokens. */
  prices: { input: number; output: number };
  contextWindow: number;
  outputLimit?: number;
  retries: number;
  retryDelayMs: number;
  idleTimeoutMs: number;
  toolTimeoutMs: number;
  mcpTimeoutMs: number;
  mcpServers: Record<string, McpServer>;
  hooks: Partial<Record<HookEvent, Hook[]>>;
};

export type McpServer = { command?: string; url?: string; args?: string[]; env?: Record<string, string> };
export type HookEvent = "PreToolUse" | "PostToolUse" | "UserPromptSubmit" | "Stop";
export type Hook = { command: string; matcher?: string };

export type Settings = Config & {
  baseUrl: string;
  apiKey: string;
  workspace: string;
  /** The agent's own folder under the user's home. */
  userFolder: string;
};

export const DEFAULTS: Config = {
  model: "default",
  approval: "ask",
  allow: [],
  deny: [],
  output: "text",
  maxTurns: Infinity,
  maxCost: Infinity,
  prices: { input: 1, output: 4 },
  contextWindow: 128_000,
  retries: 5,
  retryDelayMs: 500,
  idleTimeoutMs: 120_000,
  toolTimeoutMs: 120_000,
  mcpTimeoutMs: 10_000,
  mcpServers: {},
  hooks: {},
};

const closed = (schema: Schema): Schema => ({ ...schema, additionalProperties: false });
const mapOf = (values: Schema): Schema => ({ type: "object", additionalProperties: values });
const dollars: Schema = { type: "number", minimum: 0 };
const hooks = list(closed(object({ command: text() }, { matcher: text() })));

/** A timer set for longer than the maximum would fire at once. */
export function milliseconds(minimum: number, description?: string): Schema {
  return { ...integer(minimum, description), maximum: 2 ** 31 - 1 };
}

export const CONFIG_KEYS: Record<keyof Config, Schema> = {
  model: text(),
  reasoning: choice("none", "low", "high"),
  approval: choice("all", "ask", "read-only"),
  allow: list(text()),
  deny: list(text()),
  output: choice("text", "json", "stream-json"),
  maxTurns: integer(1),
  maxCost: dollars,
  prices: closed(object({ input: dollars, output: dollars })),
  contextWindow: integer(1),
  outputLimit: integer(1),
  retries: integer(0),
  retryDelayMs: milliseconds(0),
  idleTimeoutMs: milliseconds(1),
  toolTimeoutMs: milliseconds(1),
  mcpTimeoutMs: milliseconds(1),
  mcpServers: mapOf(closed(object({}, { command: text(), url: text(), args: list(text()), env: mapOf(text()) }))),
  hooks: closed(object({}, { PreToolUse: hooks, PostToolUse: hooks, UserPromptSubmit: hooks, Stop: hooks })),
};

export const CONFIG_SCHEMA = closed(object({}, CONFIG_KEYS));
