import { parseArgs } from "node:util";
import type { Settings } from "./interfaces.ts";

/** Options other than these two are let through, and change nothing. */
export function parseOptions(args: string[]): { prompt: string; model: string } {
  const options = { prompt: { type: "string", short: "p" }, model: { type: "string" } } as const;
  const { prompt = "", model = "default" } = parseArgs({ args, options, strict: false }).values;
  return { prompt: String(prompt), model: String(model) };
}

export function readSettings(args: string[]): Settings {
  const { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: apiKey } = process.env;
  if (!baseUrl || !apiKey) throw new Error("set OPENAI_BASE_URL and OPENAI_API_KEY");
  return {
    ...{ baseUrl, apiKey, workspace: process.cwd(), model: parseOptions(args).model },
    ...{ approval: "all", allow: [], deny: [], output: "text", mcpServers: {}, hooks: {} },
    ...{ maxTurns: Infinity, maxCost: Infinity, contextWindow: Infinity, prices: { input: 1, output: 4 } },
    ...{ retries: 0, retryDelayMs: 0, idleTimeoutMs: Infinity, toolTimeoutMs: Infinity, mcpTimeoutMs: Infinity },
  };
}
