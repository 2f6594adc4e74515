import type { Dialect, HttpRequest } from "standin/trace";

export interface Route {
  endpoint: "generate" | "count-tokens" | "models" | "websocket" | "unknown";
  dialect?: Dialect;
  /** Where the path names one. */
  model?: string;
  /** Where the path asks for a stream: as server-sent events, or as one growing JSON array. */
  stream?: "events" | "array";
}

const POSTS: [RegExp, Route["endpoint"], Dialect][] = [
  [/\/messages$/, "generate", "anthropic-messages"],
  [/\/messages\/count_tokens$/, "count-tokens", "anthropic-messages"],
  [/\/chat\/completions$/, "generate", "openai-chat"],
  [/\/responses$/, "generate", "openai-responses"],
  [/\/responses\/input_tokens$/, "count-tokens", "openai-responses"],
];

export function routeOf({ method, path: target, headers }: HttpRequest): Route {
  const [pathname = "", query = ""] = target.split("?");
  const path = pathname.replace(/%3a/gi, ":").replace(/\/$/, "");
  if (headers.upgrade?.toLowerCase() === "websocket") return { endpoint: "websocket" };
  if (method === "GET") return modelsRoute(path, headers);
  if (method !== "POST") return { endpoint: "unknown" };

  const [, model, action] = /\/([^/]+):(generateContent|streamGenerateContent|countTokens)$/.exec(path) ?? [];
  if (action === "countTokens") return { endpoint: "count-tokens", dialect: "gemini", model };
  if (action === "generateContent") return { endpoint: "generate", dialect: "gemini", model };
  if (action) {
    const stream = /(^|&)(\$|%24)?alt=sse(&|$)/.test(query) ? "events" : "array";
    return { endpoint: "generate", dialect: "gemini", model, stream };
  }
  const [, endpoint = "unknown", dialect] = POSTS.find(([pattern]) => pattern.test(path)) ?? [];
  return dialect ? { endpoint, dialect } : { endpoint };
}

/** Every provider lists its models under the same path, so here the headers decide. */
function modelsRoute(path: string, headers: Record<string, string>): Route {
  const match = /\/models(?:\/([^/]+))?$/.exec(path);
  if (!match) return { endpoint: "unknown" };
  const google = "x-goog-api-key" in headers || /\/v1(beta|alpha)\d*\/models/.test(path);
  const dialect = "anthropic-version" in headers ? "anthropic-messages" : google ? "gemini" : "openai-chat";
  return { endpoint: "models", dialect, model: match[1] };
}
