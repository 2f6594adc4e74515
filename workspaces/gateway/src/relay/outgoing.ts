import { mapStrings } from "standin/case";
import type { Route } from "standin/model";
import { isObject, type JsonObject, parseBody, without } from "standin/model";
import type { Dialect, HttpRequest } from "standin/trace";
import { confined } from "./confine.ts";

/** Where requests go, with the key itself. It stays on the host. */
export interface Target {
  url: string;
  model: string;
  key?: string;
  /** Takes keys out of what a request says. */
  mask?(text: string): string;
}

export interface Outgoing {
  url: string;
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
}

/** Any other header might choose an account, a host or a method. */
const PASSED_HEADERS = ["accept", "user-agent", "anthropic-version", "anthropic-beta", "openai-beta"];
/** Fields by which some providers let a request name further models. */
const OTHER_MODELS = ["models", "fallbacks"];

const GENERATE = {
  "anthropic-messages": "messages",
  "openai-chat": "chat/completions",
  "openai-responses": "responses",
};

function pathOf({ endpoint, stream, model: asked }: Route, dialect: Dialect, model: string): string {
  if (endpoint === "models") return asked === undefined ? "models" : `models/${encodeURIComponent(model)}`;
  if (dialect !== "gemini") {
    if (endpoint === "generate") return GENERATE[dialect];
    return dialect === "anthropic-messages" ? "messages/count_tokens" : "responses/input_tokens";
  }
  const action = endpoint === "count-tokens" ? "countTokens" : stream ? "streamGenerateContent" : "generateContent";
  return `models/${encodeURIComponent(model)}:${action}${stream === "events" ? "?alt=sse" : ""}`;
}

/** A base URL may be given with its version, as OpenAI's SDK wants it, or without, as the others do. */
function versionedBase(url: string, dialect: Dialect): string {
  const base = url.replace(/\/+$/, "");
  if (/\/v\d[^/]*(\/|$)/.test(new URL(base).pathname)) return base;
  return `${base}/${dialect === "gemini" ? "v1beta" : "v1"}`;
}

function keyHeader(dialect: Dialect, key: string | undefined): Record<string, string> {
  if (key === undefined) return {};
  if (dialect === "anthropic-messages") return { "x-api-key": key };
  return dialect === "gemini" ? { "x-goog-api-key": key } : { authorization: `Bearer ${key}` };
}

function withModel(body: JsonObject, dialect: Dialect, model: string): JsonObject {
  if (dialect !== "gemini") return { ...without(body, ...OTHER_MODELS), model };
  const entries = Object.entries(body).map(([name, value]) => {
    if (name === "model") return [name, `models/${model}`];
    const wraps = /^generate_?content_?request$/i.test(name) && isObject(value);
    return [name, wraps ? withModel(value, dialect, model) : value];
  });
  return Object.fromEntries(entries);
}

/**
 * The request to send up. Its address is built from the route alone: no character of the harness's own path gets
 * into it. Throws `Malformed`, for in a body that cannot be read the model cannot be set.
 */
export function outgoingOf(
  http: Pick<HttpRequest, "path" | "headers" | "body">,
  route: Route,
  dialect: Dialect,
  target: Target,
): Outgoing {
  const model = dialect === "gemini" ? target.model.replace(/^models\//, "") : target.model;
  const beta = dialect === "anthropic-messages" && /[?&]beta=true(&|$)/.test(http.path) ? "?beta=true" : "";
  const url = `${versionedBase(target.url, dialect)}/${pathOf(route, dialect, model)}${beta}`;
  const passed = Object.entries(http.headers).filter(([name]) => PASSED_HEADERS.includes(name));
  const masked = <Data>(data: Data): Data => (target.mask ? mapStrings(data, target.mask) : data);
  const headers = { ...masked(Object.fromEntries(passed)), ...keyHeader(dialect, target.key) };
  if (route.endpoint === "models") return { url, method: "GET", headers };
  const body = JSON.stringify(withModel(confined(masked(parseBody(http.body)), dialect), dialect, model));
  return { url, method: "POST", headers: { ...headers, "content-type": "application/json" }, body };
}

/** A redirect is never followed, as the key would go with it. A model may think for longer than Bun would wait. */
export function send({ url, ...request }: Outgoing, signal: AbortSignal): Promise<Response> {
  return fetch(url, { ...request, signal, redirect: "manual", timeout: false } as RequestInit);
}

export function isRedirect({ status }: Response): boolean {
  return status >= 300 && status < 400;
}
