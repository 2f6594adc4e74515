import type { Conversation, Message, Part, Tool } from "standin/trace";
import type { Route } from "../../codec/codec.ts";
import { mediaPart, otherPart, reasoningPart, textOf, textPart, toolOf } from "../../codec/parts.ts";
import { asObject, asString, eachAt, type JsonObject, Malformed, objectAt, stringAt, without } from "../../json.ts";
import { camel, lowerCaseTypes, repeated } from "./fields.ts";

export function decode(raw: JsonObject, route: Route): Conversation {
  const body = camel(raw);
  const messages = eachAt(repeated(body.contents), "contents", message);
  if (messages.length === 0) throw new Malformed("contents must hold at least one content");
  return {
    model: route.model ?? "",
    stream: route.stream !== undefined,
    system: textOf(parts(objectAt(body.systemInstruction ?? {}, "systemInstruction"), "systemInstruction")),
    tools: eachAt(repeated(body.tools), "tools", tools),
    messages,
    options: without(body, "model", "contents", "systemInstruction", "tools"),
  };
}

function tools(raw: JsonObject, path: string): Tool[] {
  const { functionDeclarations, ...hosted } = camel(raw);
  const declared = eachAt(repeated(functionDeclarations), `${path}.functionDeclarations`, (value, at) => {
    const { name, description, parameters, parametersJsonSchema } = camel(value);
    return toolOf(stringAt(name, `${at}.name`), description, parametersJsonSchema ?? lowerCaseTypes(parameters));
  });
  return [...declared, ...Object.keys(hosted).map((name) => toolOf(name, ""))];
}

function message(content: JsonObject, path: string): Message {
  const role = stringAt(content.role ?? "", `${path}.role`).toLowerCase();
  if (!["", "user", "model", "function", "tool"].includes(role)) {
    throw new Malformed(`${path}.role cannot be ${JSON.stringify(content.role)}`);
  }
  return { role: role === "model" ? "assistant" : "user", parts: parts(content, path) };
}

function parts(content: JsonObject, path: string): Part[] {
  return eachAt(repeated(content.parts), `${path}.parts`, part);
}

function part(raw: JsonObject, path: string): Part | Part[] {
  const value = camel(raw);
  if (value.functionCall) {
    const { id, name, args } = objectAt(value.functionCall, `${path}.functionCall`);
    return { type: "call", id: asString(id), name: asString(name), arguments: JSON.stringify(args ?? {}) };
  }
  if (value.functionResponse) {
    const at = `${path}.functionResponse`;
    const fields = objectAt(value.functionResponse, at);
    const { id, name, response } = fields;
    const failed = asObject(response).error ? { isError: true } : {};
    const text = JSON.stringify(response ?? {});
    return [{ type: "result", id: asString(id), name: asString(name), text, ...failed }, ...parts(fields, at)];
  }
  if (value.inlineData || value.fileData) {
    const { mimeType, data } = camel(asObject(value.inlineData ?? value.fileData));
    return mediaPart(asString(mimeType), asString(data));
  }
  if (value.text === undefined || value.text === null) return otherPart(value);
  const text = stringAt(value.text, `${path}.text`);
  return value.thought ? reasoningPart(text, value.thoughtSignature) : textPart(text);
}
