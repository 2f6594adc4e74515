import { UsageError } from "../errors.ts";
import type { JsonObject } from "../json.ts";
import { violations } from "../schema.ts";
import { CONFIG_KEYS, type Config } from "./settings.ts";

export type Arguments = {
  prompt?: string;
  images?: string[];
  resume?: string;
  sessionId?: string;
  trajectory?: string;
  configFiles?: string[];
  acp?: boolean;
  continue?: boolean;
  fork?: boolean;
  help?: boolean;
  version?: boolean;
} & Partial<Config>;

type Option = { key: keyof Arguments; value?: string; repeats?: true; help: string };

const OPTIONS: Record<string, Option> = {
  "--prompt": { key: "prompt", value: "TEXT", help: "do one task and exit (-p)" },
  "--image": { key: "images", value: "FILE", repeats: true, help: "attach a PNG or JPEG image to that prompt" },
  "--acp": { key: "acp", help: "serve an editor over the Agent Client Protocol" },
  "--model": { key: "model", value: "NAME", help: "the model to ask" },
  "--reasoning": { key: "reasoning", value: "LEVEL", help: "none, low or high" },
  "--approval": { key: "approval", value: "MODE", help: "all, ask or read-only" },
  "--allow": { key: "allow", value: "RULE", repeats: true, help: "run this without asking, such as shell:ls" },
  "--deny": { key: "deny", value: "RULE", repeats: true, help: "never run this, such as read:.env" },
  "--output": { key: "output", value: "FORMAT", help: "text, json or stream-json" },
  "--max-turns": { key: "maxTurns", value: "N", help: "the most replies for one prompt" },
  "--max-cost": { key: "maxCost", value: "DOLLARS", help: "stop once this much is spent" },
  "--context-window": { key: "contextWindow", value: "TOKENS", help: "the size of the model's window" },
  "--output-limit": { key: "outputLimit", value: "TOKENS", help: "the most that the model can write in one reply" },
  "--retries": { key: "retries", value: "N", help: "extra attempts at a failed request" },
  "--retry-delay": { key: "retryDelayMs", value: "MS", help: "the first wait between attempts" },
  "--idle-timeout": { key: "idleTimeoutMs", value: "MS", help: "how long a reply may make no progress" },
  "--tool-timeout": { key: "toolTimeoutMs", value: "MS", help: "how long a command, hook or call may take" },
  "--mcp-timeout": { key: "mcpTimeoutMs", value: "MS", help: "how long an MCP server may take to start" },
  "--continue": { key: "continue", help: "go on with this workspace's latest session" },
  "--resume": { key: "resume", value: "ID", help: "go on with this session" },
  "--fork": { key: "fork", help: "go on in a copy of the session" },
  "--session-id": { key: "sessionId", value: "ID", help: "the id of the new session" },
  "--config": { key: "configFiles", value: "FILE", repeats: true, help: "one more config file" },
  "--trajectory": { key: "trajectory", value: "FILE", help: "log every event there, as JSON Lines" },
  "--help": { key: "help", help: "print this" },
  "--version": { key: "version", help: "print the version" },
};

export function usage(): string {
  const rows = Object.entries(OPTIONS).map(
    ([name, { value = "", help }]) => `  ${`${name} ${value}`.padEnd(25)}${help}`,
  );
  return ["Usage: agent [OPTION...] [-p PROMPT]", "", ...rows].join("\n");
}

/** Unlike `parseArgs` of node:util, this takes a value that starts with a dash, as a prompt may. */
export function parseArguments(words: string[]): Arguments {
  const parsed: JsonObject = {};
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [name = "", inline] = (word === "-p" ? "--prompt" : word).split(/=(.*)/s);
    const option = Object.hasOwn(OPTIONS, name) ? OPTIONS[name] : undefined;
    if (!option) throw new UsageError(`unknown argument ${word}`);
    if (!option.value) {
      if (inline !== undefined) throw new UsageError(`${name} takes no value`);
      parsed[option.key] = true;
      continue;
    }
    const value = inline ?? rest.shift();
    if (!value?.trim()) throw new UsageError(`${name} needs a value`);
    parsed[option.key] = option.repeats ? [parsed[option.key] ?? [], value].flat() : typed(name, option, value);
  }
  if (parsed.images && !parsed.prompt) throw new UsageError("--image needs -p");
  return parsed as Arguments;
}

function typed(name: string, { key }: Option, given: string): unknown {
  if (!(key in CONFIG_KEYS)) return given;
  const schema = CONFIG_KEYS[key as keyof Config];
  const value = schema.type === "string" ? given : Number(given);
  const [problem] = violations(schema, value, name);
  if (problem) throw new UsageError(`${problem}, not ${given}`);
  return value;
}
