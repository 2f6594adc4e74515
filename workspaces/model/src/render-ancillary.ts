import type { Dialect } from "standin/trace";
import { CREATED_AT } from "./codecs/codec.ts";
import type { JsonObject } from "./json.ts";
import { profileOf } from "./profiles.ts";
import type { Incoming } from "./read-request.ts";
import { jsonWire } from "./render-reply.ts";
import type { Wire } from "./server.ts";

export function renderAncillary({ endpoint, dialect, model, inputTokens }: Incoming, listed = "standin"): Wire {
  if (endpoint === "websocket") return refusal(426, "invalid_request_error", "Websockets are not supported. Use HTTP.");
  if (endpoint === "count-tokens") return jsonWire({ status: 200, body: tokenCount(dialect, inputTokens) });
  if (endpoint === "models")
    return jsonWire({ status: 200, body: model ? describe(dialect, model) : list(dialect, listed) });
  return refusal(404, "not_found_error", "Not found");
}

function refusal(status: number, type: string, message: string): Wire {
  return jsonWire({ status, body: { type: "error", error: { type, message } } });
}

function tokenCount(dialect: Dialect | undefined, tokens: number): JsonObject {
  if (dialect === "gemini") return { totalTokens: tokens };
  return { ...(dialect === "openai-responses" ? { object: "response.input_tokens" } : {}), input_tokens: tokens };
}

function describe(dialect: Dialect | undefined, id: string): JsonObject {
  if (dialect === "anthropic-messages") {
    return { type: "model", id, display_name: id, created_at: new Date(CREATED_AT * 1000).toISOString() };
  }
  if (dialect !== "gemini") return { id, object: "model", created: CREATED_AT, owned_by: "standin" };
  return {
    name: `models/${id}`,
    displayName: id,
    inputTokenLimit: profileOf(dialect, id).contextWindow,
    supportedGenerationMethods: ["generateContent", "countTokens"],
  };
}

function list(dialect: Dialect | undefined, id: string): JsonObject {
  const data = [describe(dialect, id)];
  if (dialect === "anthropic-messages") return { data, has_more: false, first_id: id, last_id: id };
  return dialect === "gemini" ? { models: data } : { object: "list", data };
}
