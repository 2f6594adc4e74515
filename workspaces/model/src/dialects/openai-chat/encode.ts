import type { Finish } from "standin/case";
import { CREATED_AT, type Delta, type Draft, type DraftCall, type Frame, interleave } from "../../codec/codec.ts";
import { providerId } from "../../codec/ids.ts";
import { asObject, type JsonObject } from "../../json.ts";
import { cacheDetails } from "../openai-cache.ts";
import { offersFunctions } from "./demands.ts";

const FINISH_REASONS: Record<Finish, string | null> = {
  stop: "stop",
  length: "length",
  "tool-calls": "tool_calls",
  filtered: "content_filter",
  paused: "stop",
  none: null,
};

interface Step {
  delta: JsonObject;
  point?: Delta["point"];
}

function isLegacy({ conversation, calls }: Draft): boolean {
  return conversation !== undefined && offersFunctions(conversation) && calls.length === 1;
}

function finishReason(draft: Draft): string | null {
  if (draft.refusal) return "stop";
  return draft.finish === "tool-calls" && isLegacy(draft) ? "function_call" : FINISH_REASONS[draft.finish];
}

function payload(call: DraftCall, text: string, name?: string): JsonObject {
  return call.freeform ? { custom: { name, input: text } } : { function: { name, arguments: text } };
}

function toolCall(call: DraftCall, text: string): JsonObject {
  return { id: call.id, type: call.freeform ? "custom" : "function", ...payload(call, text, call.name) };
}

function callsField(draft: Draft, calls: JsonObject[]): JsonObject {
  if (calls.length === 0) return {};
  return isLegacy(draft) ? { function_call: calls[0]?.function } : { tool_calls: calls };
}

function message(draft: Draft, indexed: boolean): JsonObject {
  const calls = draft.calls.map((call, index) => ({
    ...(indexed ? { index } : {}),
    ...toolCall(call, call.arguments),
  }));
  return {
    role: "assistant",
    content: draft.say?.text ?? (calls.length > 0 || draft.refusal ? null : ""),
    reasoning_content: draft.think?.text,
    refusal: draft.refusal ?? null,
    ...callsField(draft, calls),
  };
}

function envelope(draft: Draft, object: string): JsonObject {
  return { id: providerId("chatcmpl-", draft.serial), object, created: CREATED_AT, model: draft.model };
}

function usage({ inputTokens, cached, outputTokens }: Draft): JsonObject {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    prompt_tokens_details: cacheDetails(cached),
    completion_tokens_details: { reasoning_tokens: 0 },
  };
}

export function whole(draft: Draft): JsonObject {
  const choice = { index: 0, message: message(draft, false), logprobs: null, finish_reason: finishReason(draft) };
  return { ...envelope(draft, "chat.completion"), choices: [choice], usage: usage(draft) };
}

function steps(draft: Draft): Step[] {
  const calls = draft.calls.map((call, index): Step[] => [
    { delta: callsField(draft, [{ index, ...toolCall(call, "") }]) },
    ...call.deltas.map(({ text, point }) => ({ delta: callsField(draft, [{ index, ...payload(call, text) }]), point })),
  ]);
  return [
    { delta: { role: "assistant", content: !draft.say && calls.length > 0 ? null : "", refusal: null } },
    ...(draft.think?.deltas ?? []).map(({ text }) => ({ delta: { reasoning_content: text } })),
    ...(draft.say?.deltas ?? []).map(({ text, point }) => ({ delta: { content: text }, point })),
    ...(draft.refusal ? [{ delta: { refusal: draft.refusal } }] : []),
    ...(draft.interleaved ? interleave(calls) : calls.flat()),
  ];
}

export function frames(draft: Draft): Frame[] {
  const wantsUsage = asObject(draft.conversation?.options.stream_options).include_usage === true;
  const head = { ...envelope(draft, "chat.completion.chunk"), ...(wantsUsage ? { usage: null } : {}) };
  const chunk = ({ delta, point }: Step, reason: string | null): Frame => ({
    data: { ...head, choices: [{ index: 0, delta, logprobs: null, finish_reason: reason }] },
    point,
  });
  const content = draft.layout === "packed" ? [{ delta: message(draft, true) }] : steps(draft);
  return [
    ...content.map((step) => chunk(step, null)),
    chunk({ delta: {}, point: "before-finish" }, finishReason(draft)),
    ...(wantsUsage ? [{ data: { ...head, choices: [], usage: usage(draft) } }] : []),
    { data: "[DONE]" },
  ];
}
