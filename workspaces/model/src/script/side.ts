import { fillText, listOf, type SideRule } from "standin/case";
import type { HttpRequest, RequestEvent } from "standin/trace";
import type { Incoming } from "../wire.ts";

const DEFAULT_SIDE_TEXT = "The work so far is complete, and nothing else needs noting.";

function ruleFor(rules: readonly SideRule[], http: HttpRequest, offersTools: boolean): SideRule | undefined {
  return rules.find(
    ({ path = "", headers = {}, body, tools = offersTools }) =>
      tools === offersTools &&
      http.path.includes(path) &&
      Object.entries(headers).every(([name, part]) => http.headers[name.toLowerCase()]?.includes(part)) &&
      listOf(body).every((part) => http.body.includes(part)),
  );
}

/** The kind of a side request, or undefined for a main one. A request that cannot be decoded is a main one. */
export function sideKindOf(incoming: Incoming, http: HttpRequest, rules: readonly SideRule[]): string | undefined {
  if (incoming.endpoint !== "generate") return incoming.endpoint === "count-tokens" ? "count-tokens" : "probe";
  const offersTools = incoming.conversation?.tools.length !== 0;
  return ruleFor(rules, http, offersTools)?.kind ?? (offersTools ? undefined : "other");
}

/** Puts text into the form in which the harness wants the answer to this side request. */
export function sideText(request: RequestEvent, rules: readonly SideRule[], say = DEFAULT_SIDE_TEXT): string {
  const rule = ruleFor(rules, request.http, request.conversation?.tools.length !== 0);
  return fillText(rule?.reply ?? "{{say}}", { say });
}
