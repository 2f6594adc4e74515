import type { Finish } from "standin/case";
import type { Draft, Frame } from "../../codec/codec.ts";
import { providerId } from "../../codec/ids.ts";
import { sign } from "../../codec/signatures.ts";
import { type JsonObject, parseObject } from "../../json.ts";
import { SIGNS_CALLS } from "../google.ts";

const FINISH_REASONS: Record<Finish, string | undefined> = {
  stop: "STOP",
  length: "MAX_TOKENS",
  "tool-calls": "STOP",
  filtered: "SAFETY",
  paused: "STOP",
  none: undefined,
};

function callParts({ calls, think, model }: Draft): JsonObject[] {
  return calls.map(({ id, name, arguments: text }, index) => ({
    functionCall: { id: id || undefined, name, args: parseObject(text) },
    thoughtSignature: index === 0 && (SIGNS_CALLS.test(model) || think) ? sign(name) : undefined,
  }));
}

function response(draft: Draft, parts: JsonObject[], finished: boolean): JsonObject {
  const outputTokens = finished ? draft.outputTokens : 0;
  const content = { role: "model", parts: parts.length > 0 ? parts : undefined };
  const finish = finished && { finishReason: FINISH_REASONS[draft.finish], finishMessage: draft.refusal };
  return {
    candidates: [{ content, ...finish, index: 0 }],
    usageMetadata: {
      promptTokenCount: draft.inputTokens,
      cachedContentTokenCount: draft.cached.read || undefined,
      candidatesTokenCount: finished ? outputTokens : undefined,
      totalTokenCount: draft.inputTokens + outputTokens,
    },
    modelVersion: draft.model,
    responseId: providerId("", draft.serial, 0),
  };
}

export function whole(draft: Draft): JsonObject {
  const { think, say } = draft;
  const texts = [...(think ? [{ text: think.text, thought: true }] : []), ...(say ? [{ text: say.text }] : [])];
  return response(draft, [...texts, ...callParts(draft)], true);
}

export function frames(draft: Draft): Frame[] {
  const steps: (Pick<Frame, "point" | "inside"> & { parts: JsonObject[] })[] = [
    ...(draft.think?.deltas ?? []).map(({ text }) => ({ parts: [{ text, thought: true }] })),
    ...(draft.say?.deltas ?? []).map(({ text, point }) => ({ parts: [{ text }], point })),
    ...callParts(draft).map((part, index, all) => ({
      parts: [part],
      ...(index === all.length - 1 ? { point: "mid-call" as const, inside: true } : {}),
    })),
  ];
  if (draft.layout === "unfinished") steps.push({ parts: [], point: "before-finish" });
  if (draft.layout === "packed" || steps.length === 0) return [{ data: whole(draft) }];
  return steps.map(({ parts, ...tags }, index) => ({
    data: response(draft, parts, index === steps.length - 1),
    ...tags,
  }));
}
