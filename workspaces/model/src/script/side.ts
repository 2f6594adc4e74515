import { listOf, type SideRule, type ToolMap } from "standin/case";
import type { HttpRequest, RequestEvent } from "standin/trace";
import type { Incoming } from "../read-request.ts";
import { isErrand } from "./errands.ts";
import type { SideTest } from "./learn-sides.ts";
import { namedTools } from "./tool-entry.ts";
import { writesCalls } from "./written-calls.ts";

const KINDS_OF_THEIR_OWN: Incoming["endpoint"][] = ["count-tokens", "stored", "warm-up", "refused"];
/** What the model says where the script has nothing for it. */
export const STOCK_TEXT = "The work so far is complete, and nothing else needs noting.";

function ruleFor(rules: readonly SideRule[], http: HttpRequest, offersTools: boolean): SideRule | undefined {
  return rules.find(
    ({ path = "", headers = {}, body, tools = offersTools }) =>
      tools === offersTools &&
      http.path.includes(path) &&
      Object.entries(headers).every(([name, part]) => http.headers[name.toLowerCase()]?.includes(part)) &&
      listOf(body).every((part) => http.body.includes(part)),
  );
}

/** What is known of a harness beside its side rules. */
interface Habits {
  tools?: ToolMap;
  /** What its probe has shown. Without it, each request speaks for itself. */
  isSide?: SideTest;
}

/** The kind of a side request, or undefined for a main one. A request that cannot be decoded is a main one. */
export function sideKindOf(
  { endpoint, conversation, compacts, compaction }: Incoming,
  http: HttpRequest,
  rules: readonly SideRule[],
  { tools, isSide }: Habits = {},
): string | undefined {
  if (endpoint !== "generate") return KINDS_OF_THEIR_OWN.includes(endpoint) ? endpoint : "probe";
  if (compacts || compaction) return "compaction";
  const offersTools = conversation?.tools.length !== 0;
  const rule = ruleFor(rules, http, offersTools);
  if (rule || !conversation) return rule?.kind;
  const cannotAct = !offersTools && !writesCalls(tools);
  return cannotAct || (isSide?.(conversation) ?? isErrand(conversation, namedTools(tools))) ? "other" : undefined;
}

function ruleOf({ http, conversation }: RequestEvent, rules: readonly SideRule[]): SideRule | undefined {
  return ruleFor(rules, http, conversation?.tools.length !== 0);
}

/** The form in which the harness wants the answer to this side request, if its adapter gives one. */
export function sideForm(request: RequestEvent, rules: readonly SideRule[]): string | undefined {
  return ruleOf(request, rules)?.reply;
}

/** The answer to a side request that has no turn. An echo loses nothing of what the harness wanted summed up. */
export function unscriptedText(request: RequestEvent, rules: readonly SideRule[]): string {
  const parts = ruleOf(request, rules)?.echo ? (request.conversation?.messages.at(-1)?.parts ?? []) : [];
  return parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n") || STOCK_TEXT;
}
