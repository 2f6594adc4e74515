import type { Part, Tool } from "standin/trace";
import { asString, isObject, type JsonObject, without } from "../json.ts";
import { pictureOf } from "./picture.ts";

export function textPart(text: string): Part {
  return { type: "text", text };
}

export function otherPart(value: JsonObject): Part {
  return { type: "other", json: JSON.stringify(without(value, "cache_control")) };
}

export function mediaPart(mediaType: string, base64: string): Part {
  const picture = pictureOf(Buffer.from(base64, "base64"));
  return { type: "media", mediaType, bytes: Buffer.byteLength(base64, "base64"), ...(picture && { picture }) };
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
export function resultParts(result: Omit<Extract<Part, { type: "result" }>, "type" | "text">, content: Part[]): Part[] {
  return [{ type: "result", ...result, text: textOf(content) }, ...content.filter((part) => part.type !== "text")];
}

export function toolOf(name: string, description: unknown, parameters?: unknown): Tool {
  return { name, description: asString(description), ...(isObject(parameters) ? { parameters } : {}) };
}
