import type { RequestPart } from "standin/case";
import type { Conversation, Message, Part, RequestEvent, Tool } from "standin/trace";
import { joinReadings, type Reading, unwrap } from "./subject.ts";

function readPart(part: Part): Reading[] {
  switch (part.type) {
    case "text":
    case "reasoning":
      return [{ text: part.text }];
    case "call":
      return [{ text: part.name }, part.freeform ? { text: part.arguments } : unwrap(part.arguments)];
    case "result":
      return [unwrap(part.text)];
    case "other":
      return [unwrap(part.json)];
    case "media":
      return [];
  }
}

function wordsOf(part: Part): string | undefined {
  return "words" in part ? part.words : undefined;
}

/** An answer is read as the turn's own words. The parts with its form, as they were sent, are another spelling. */
function readParts(parts: Part[]): Reading[] {
  const sent = parts.flatMap(readPart);
  if (parts.every((part) => wordsOf(part) === undefined)) return sent;
  const { text: original, spellings = [] } = joinReadings(sent);
  const text = parts.flatMap((part) => wordsOf(part) ?? readPart(part).map((one) => one.text)).join("\n");
  return [{ text, original, spellings: [original, ...spellings] }];
}

function readTool({ namespace, name, description, parameters }: Tool): Reading {
  const words = [namespace, name, description].flatMap((text) => (text ? { text } : []));
  const schema = parameters ? [JSON.stringify(parameters)] : [];
  return joinReadings([...words, ...schema.map((text) => ({ text, spellings: unwrap(text).spellings }))]);
}

function readRole({ messages }: Conversation, role: Message["role"]): Reading[] {
  const parts = messages.filter((message) => message.role === role).flatMap((message) => message.parts);
  return readParts(parts.filter((part) => part.type !== "result"));
}

function readConversation(conversation: Conversation, part?: Exclude<RequestPart, "headers" | "body">): Reading {
  const system = conversation.system === "" ? [] : [{ text: conversation.system }];
  const parts = conversation.messages.flatMap((message) => message.parts);
  switch (part) {
    case "system":
      return joinReadings([...system, ...readRole(conversation, "system")]);
    case "user":
    case "assistant": {
      const readings = readRole(conversation, part);
      const [only] = readings.length === 1 ? readings : [];
      return only ?? joinReadings(readings);
    }
    case "results":
    case "errors": {
      const results = parts.filter((one) => one.type === "result" && (part === "results" || one.isError));
      const pieces = results.flatMap(readPart);
      return { ...joinReadings(pieces), pieces };
    }
    case "tools":
      return { ...joinReadings(conversation.tools.map(readTool)), original: JSON.stringify(conversation.tools) };
    case undefined:
      return joinReadings([...system, ...conversation.tools.map(readTool), ...readParts(parts)]);
  }
}

/** Undefined for a part of the conversation, where the request holds none that could be decoded. */
export function readRequest({ http, conversation }: RequestEvent, part?: RequestPart): Reading | undefined {
  if (part === "body") return { text: http.body };
  if (part === "headers") {
    const lines = Object.entries(http.headers).map(([name, value]) => `${name}: ${value}`);
    return { text: lines.join("\n"), original: JSON.stringify(http.headers) };
  }
  if (part) return conversation && readConversation(conversation, part);
  if (conversation) return { ...readConversation(conversation), original: http.body };
  return { text: http.body, spellings: unwrap(http.body).spellings };
}

/** The text that a request matcher reads: all of it, or one part. */
export function requestText(request: RequestEvent, part?: RequestPart): string {
  return readRequest(request, part)?.text ?? "";
}
