import type { Route } from "../../codec/codec.ts";
import type { DialectDefinition } from "../definition.ts";
import { CONTEXT_WINDOW } from "../google.ts";
import { googlePrompt } from "../google-cache.ts";
import { decode } from "./decode.ts";
import { demandsOf } from "./demands.ts";
import { frames, whole } from "./encode.ts";
import { error, errorFrames } from "./errors.ts";
import { gateway } from "./gateway.ts";
import { hear } from "./hear.ts";
import { RULES } from "./rules.ts";

function routeOf(path: string, query: string): Route | undefined {
  const [, model, action] = /\/([^/]+):(generateContent|streamGenerateContent|countTokens)$/.exec(path) ?? [];
  if (!action) return undefined;
  if (action === "countTokens") return { endpoint: "count-tokens", model };
  if (action === "generateContent") return { endpoint: "generate", model };
  return { endpoint: "generate", model, stream: /(^|&)(\$|%24)?alt=sse(&|$)/.test(query) ? "events" : "array" };
}

export const dialect: DialectDefinition = {
  codec: { decode, hear, whole, frames, error, errorFrames },
  rules: RULES,
  demandsOf,
  openStore: undefined,
  promptOf: (_, conversation) => googlePrompt(conversation),
  routeOf,
  asksForStream: () => false,
  callIdPrefix: "",
  unreadableFramings: ["comments", "no-space"],
  interleavesCalls: false,
  quirks: {},
  tokenCount: (tokens) => ({ totalTokens: tokens }),
  models: {
    isAskedFor: (path, headers) => "x-goog-api-key" in headers || /\/v1(beta|alpha)\d*\/models/.test(path),
    headers: {},
    describe: (id) => ({
      name: `models/${id}`,
      displayName: id,
      inputTokenLimit: CONTEXT_WINDOW,
      supportedGenerationMethods: ["generateContent", "countTokens"],
    }),
    list: (_, models) => ({ models }),
  },
  gateway,
};
