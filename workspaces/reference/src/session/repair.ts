import { callsOf, type Message, resultFor } from "../model/messages.ts";

export const INTERRUPTED = "Error: interrupted before the call finished. It may or may not have had an effect.";

/** Makes a history valid: each call is followed by exactly one result, and no result lacks its call. */
export function repairHistory(messages: Message[]): Message[] {
  const results = new Map(messages.flatMap((it) => (it.role === "tool" ? [[it.tool_call_id, it] as const] : [])));
  return messages
    .filter((message) => message.role !== "tool")
    .flatMap((message) => [
      message,
      ...callsOf(message).map((call) => results.get(call.id) ?? resultFor(call, INTERRUPTED)),
    ]);
}
