import type { Conversation, Message, Part, Tool } from "standin/trace";
import { asString, isObject, type JsonObject, Malformed, without } from "../json.ts";

export function textPart(text: string): Part {
  return { type: "text", text };
}

export function otherPart(value: JsonObject): Part {
  return { type: "other", json: JSON.stringify(without(value, "cache_control")) };
}

export function mediaPart(mediaType: string, base64: string): Part {
  return { type: "media", mediaType, bytes: Buffer.byteLength(base64, "base64") };
}

/** Media behind an ordinary URL has no known type or size. */
export function mediaAtUrl(url: string): Part {
  const [head = "", mediaType = ""] = /^data:([^;,]*)[^,]*,/.exec(url) ?? [];
  return mediaPart(mediaType, head && url.slice(head.length));
}

export function reasoningPart(text: string, signature: unknown): Part {
  return { type: "reasoning", text, ...(asString(signature) ? { signature: asString(signature) } : {}) };
}

export function textOf(parts: Part[]): string {
  return parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}

/** A result holds its text; its images and the like follow it. */
export function resultParts(result: { id: string; name?: string; isError?: boolean }, content: Part[]): Part[] {
  return [{ type: "result", ...result, text: textOf(content) }, ...content.filter((part) => part.type !== "text")];
}

export function toolOf(name: string, description: unknown, parameters?: unknown): Tool {
  return { name, description: asString(description), ...(isObject(parameters) ? { parameters } : {}) };
}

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
