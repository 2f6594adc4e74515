import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "standin/case/src/usage-error.ts";
import type { Upstream } from "standin/gateway";

export interface UpstreamFlags {
  model?: string;
  url?: string;
  keyVariable?: string;
  script?: string;
  tokenBudget?: number;
}

const SCALES: Record<string, number> = { "": 1, k: 1e3, m: 1e6 };

export function tokenCount(text: string): number {
  const [, amount, unit = ""] = /^(\d{1,12}(?:\.\d+(?=[km]))?)([km]?)$/.exec(text.toLowerCase()) ?? [];
  const tokens = Math.round(Number(amount) * (SCALES[unit] ?? 1));
  if (!(tokens > 0)) throw new InvalidArgumentError("Give a number of tokens above 0, as in 80000, 500k or 2m.");
  return tokens;
}

export function addUpstreamOptions(command: Command): Command {
  return command
    .option("--model <name>", "the model's name at the endpoint; the harness never sees it")
    .option("--url <url>", "the endpoint's base URL")
    .option("--key-variable <name>", "the environment variable that holds the endpoint's key")
    .option("--script <file>", "scripted turns in place of an endpoint, to run offline")
    .option("--token-budget <n>", "stop a session after this many tokens, as in 500k", tokenCount);
}

export async function upstreamFrom({ url, model, keyVariable, script }: UpstreamFlags): Promise<Upstream> {
  if (url === undefined && script === undefined) {
    throw new UsageError("name a model with --url, --model and --key-variable, or give a --script");
  }
  const { resolveUpstream, upstreamSchema } = await import("standin/gateway");
  const given = Object.entries({ url, model, keyVariable, script }).filter(([, value]) => value !== undefined);
  const parsed = upstreamSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return resolveUpstream(parsed.data, process.cwd());
  const flagOf = (key: PropertyKey): string => `--${String(key).replace("keyVariable", "key-variable")}: `;
  const [issue] = parsed.error.issues;
  throw new UsageError(`${issue?.path.map(flagOf).join("")}${issue?.message}`);
}
