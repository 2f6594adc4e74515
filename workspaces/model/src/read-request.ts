import type { Conversation, HttpRequest, Violation } from "standin/trace";
import type { Route } from "./codec/codec.ts";
import { estimateTokens } from "./codec/draft.ts";
import { DIALECTS } from "./dialects/by-name.ts";
import { Malformed, parseBody, parseObject } from "./json.ts";
import { routeOf } from "./routes.ts";
import { violationsOf } from "./rules/rule.ts";

export interface Incoming extends Route {
  /** Of a request to generate, if it could be decoded. */
  conversation?: Conversation;
  violations: Violation[];
  /** An estimate. */
  inputTokens: number;
}

export function readRequest(http: HttpRequest): Incoming {
  const route = routeOf(http);
  const undecoded = { ...route, inputTokens: estimateTokens(http.body.length), violations: [] };
  if (route.endpoint !== "generate" || !route.dialect) return undecoded;
  const { codec, rules, asksForStream } = DIALECTS[route.dialect];
  try {
    const body = parseBody(http.body);
    const conversation = codec.decode(body, route);
    const { model, system, tools, messages } = conversation;
    const violations = violationsOf(rules, { body, conversation, headers: http.headers });
    if (http.invalidUtf8) violations.unshift(malformed("the body is not valid UTF-8"));
    // Counted on the decoded request, in which an image is a few words and not its base64.
    const inputTokens = estimateTokens(JSON.stringify([system, tools, messages]).length);
    return { ...withStream(route, conversation.stream), model, conversation, violations, inputTokens };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    const asked = asksForStream(parseObject(http.body));
    return { ...undecoded, ...withStream(route, asked), violations: [malformed(error.message)] };
  }
}

function withStream(route: Route, asked: boolean): Route {
  return asked ? { stream: "events", ...route } : route;
}

function malformed(message: string): Violation {
  return { rule: "malformed", severity: "error", message };
}
