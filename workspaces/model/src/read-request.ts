import type { Conversation, Dialect, HttpRequest, Violation } from "standin/trace";
import { CODECS } from "./codecs/by-dialect.ts";
import { estimateTokens } from "./draft.ts";
import { Malformed, parseBody, parseObject } from "./json.ts";
import { type Route, routeOf } from "./routes.ts";

export interface Incoming extends Route {
  /** Of a request to generate, if it could be decoded. */
  conversation?: Conversation;
  violations: Violation[];
  /** An estimate. */
  inputTokens: number;
}

export function readRequest(http: HttpRequest): Incoming {
  const route = routeOf(http);
  const incoming = { ...route, inputTokens: estimateTokens(http.body.length), violations: [] };
  if (route.endpoint !== "generate" || !route.dialect) return incoming;
  try {
    const decoded = decode(http, route, route.dialect);
    return { ...incoming, ...decoded, inputTokens: inputTokensOf(decoded.conversation) };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    const stream = route.dialect !== "gemini" && parseObject(http.body).stream === true ? "events" : route.stream;
    return { ...incoming, stream, violations: [malformed(error.message)] };
  }
}

function decode(
  http: HttpRequest,
  route: Route,
  dialect: Dialect,
): Omit<Incoming, "endpoint" | "inputTokens"> & { conversation: Conversation } {
  const body = parseBody(http.body);
  const conversation = CODECS[dialect].decode(body, route);
  const violations = http.invalidUtf8 ? [malformed("the body is not valid UTF-8")] : [];
  const stream = route.stream ?? (conversation.stream ? "events" : undefined);
  return { conversation, violations, stream, model: conversation.model };
}

/** Counted on the decoded request, in which an image is a few words and not its base64. */
function inputTokensOf({ system, tools, messages }: Conversation): number {
  return estimateTokens(JSON.stringify([system, tools, messages]).length);
}

function malformed(message: string): Violation {
  return { rule: "malformed", severity: "error", message };
}
