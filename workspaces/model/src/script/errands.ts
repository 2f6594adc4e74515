import { type Conversation, outputLimitOf, type Tool } from "standin/trace";
import { matchTools } from "./match-tools.ts";

// Side requests that offer tools, as far as a request shows that by itself.

/** The least output limit that every API accepts. No turn fits in it. */
const WARM_UP_TOKENS = 16;

function isWarmUp(conversation: Conversation): boolean {
  // A harness whose window is nearly full may leave as little room for the answer to a result.
  if (conversation.messages.at(-1)?.parts.some(({ type }) => type === "result")) return false;
  return (outputLimitOf(conversation) ?? Number.POSITIVE_INFINITY) <= WARM_UP_TOKENS;
}

/** The one tool of a request that accepts nothing but a call to it. */
function forcedTool({ tools: [tool, another], options }: Conversation): Tool | undefined {
  const choice = JSON.stringify(options.tool_choice ?? options.function_call ?? options.toolConfig ?? "");
  return !another && /"(required|any|tool|function|name)"/i.test(choice) && !/"auto"/i.test(choice) ? tool : undefined;
}

/** `named` are the tools that the adapter has for actions. */
export function offersAction(tools: readonly Tool[], named: readonly string[]): boolean {
  return tools.some(({ name }) => named.includes(name)) || Object.keys(matchTools(tools)).length > 0;
}

/** It leaves no room for a turn, or only wants a form filled in. */
export function isErrand(conversation: Conversation, named: readonly string[]): boolean {
  return isWarmUp(conversation) || (forcedTool(conversation) !== undefined && !offersAction(conversation.tools, named));
}
