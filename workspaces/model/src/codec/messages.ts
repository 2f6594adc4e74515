import type { Conversation, Message } from "standin/trace";
import { Malformed } from "../json.ts";
import { textOf } from "./parts.ts";

export function roleAt(role: unknown, path: string): Message["role"] {
  if (role === "system" || role === "developer") return "system";
  if (role === "user" || role === "assistant") return role;
  throw new Malformed(`${path}.role cannot be ${JSON.stringify(role)}`);
}

/** Moves the leading system messages into the system text. */
export function splitSystem(system: string, all: Message[]): Pick<Conversation, "system" | "messages"> {
  const first = all.findIndex((message) => message.role !== "system");
  const leading = first < 0 ? all : all.slice(0, first);
  const texts = [system, ...leading.map((message) => textOf(message.parts))];
  return { system: texts.filter(Boolean).join("\n"), messages: all.slice(leading.length) };
}

export function mergeWhere(messages: Message[], belong: (earlier: Message, later: Message) => boolean): Message[] {
  const merged: Message[] = [];
  for (const message of messages) {
    const last = merged.at(-1);
    if (last?.role === message.role && belong(last, message)) for (const part of message.parts) last.parts.push(part);
    else merged.push({ role: message.role, parts: [...message.parts] });
  }
  return merged;
}

export function bothResults(earlier: Message, later: Message): boolean {
  return earlier.parts[0]?.type === "result" && later.parts[0]?.type === "result";
}
