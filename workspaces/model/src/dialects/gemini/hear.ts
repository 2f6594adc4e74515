import type { Finish } from "standin/case";
import type { Heard } from "../../codec/codec.ts";
import { asCount, asObject, asObjects, asString, isObject, type JsonObject } from "../../json.ts";

function finishOf(reason: string, hasCalls: boolean): Finish {
  if (reason === "MAX_TOKENS") return "length";
  if (/SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII/.test(reason)) return "filtered";
  return hasCalls ? "tool-calls" : "stop";
}

export function hear(frames: JsonObject[]): Heard {
  const heard: Heard = { think: "", say: "", calls: [], usage: {} };
  for (const frame of frames) {
    const [candidate = {}] = asObjects(frame.candidates);
    for (const { text, thought, functionCall } of asObjects(asObject(candidate.content).parts)) {
      heard[thought ? "think" : "say"] += asString(text);
      if (!isObject(functionCall)) continue;
      const { id, name, args = {} } = functionCall;
      heard.calls.push({ id: asString(id), name: asString(name), arguments: JSON.stringify(args) });
    }
    if (candidate.finishReason) heard.finish = finishOf(asString(candidate.finishReason), heard.calls.length > 0);
    if (asObject(frame.promptFeedback).blockReason) heard.finish = "filtered";
    if (!isObject(frame.usageMetadata)) continue;
    const { promptTokenCount, cachedContentTokenCount, candidatesTokenCount, thoughtsTokenCount } = frame.usageMetadata;
    const output = (asCount(candidatesTokenCount) ?? 0) + (asCount(thoughtsTokenCount) ?? 0);
    heard.usage = { input: asCount(promptTokenCount), cached: asCount(cachedContentTokenCount), output };
  }
  return heard;
}
