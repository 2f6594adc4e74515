import type { Finish } from "standin/case";
import type { Draft, DraftCall, Frame, Occasion, Streamed } from "../../codec/codec.ts";
import { CREATED_AT, interleave } from "../../codec/codec.ts";
import { providerId } from "../../codec/ids.ts";
import { sign } from "../../codec/signatures.ts";
import type { JsonObject } from "../../json.ts";
import { cacheDetails } from "../openai-cache.ts";
import { builtInItem } from "./built-in-items.ts";
import { compactionItem } from "./compaction.ts";
import { deltaEvents, event, type Item, type StreamEvent } from "./events.ts";
import { linkedId } from "./reasoning-link.ts";

const INCOMPLETE_REASONS: Partial<Record<Finish, string>> = { length: "max_output_tokens", filtered: "content_filter" };

function reasoningItem({ text, deltas }: Streamed, id: string): Item {
  const at = { summary_index: 0 };
  const part = { type: "summary_text", text };
  const opening = { id, type: "reasoning", summary: [], encrypted_content: sign(text, id) };
  if (text === "") return { whole: opening, opening, events: [] };
  return {
    whole: { ...opening, summary: [part] },
    opening,
    events: [
      event("reasoning_summary_part.added", { ...at, part: { ...part, text: "" } }),
      ...deltaEvents("reasoning_summary_text", deltas, at),
      event("reasoning_summary_text.done", { ...at, text }),
      event("reasoning_summary_part.done", { ...at, part }),
    ],
  };
}

function messageItem({ text, deltas }: Streamed, id: string, status: string): Item {
  const at = { content_index: 0 };
  const part = { type: "output_text", text, annotations: [], logprobs: [] };
  const opening = { id, type: "message", status: "in_progress", role: "assistant", content: [] };
  return {
    whole: { ...opening, status, content: [part] },
    opening,
    events: [
      event("content_part.added", { ...at, part: { ...part, text: "" } }),
      ...deltaEvents("output_text", deltas, { ...at, logprobs: [] }),
      event("output_text.done", { ...at, text, logprobs: [] }),
      event("content_part.done", { ...at, part }),
    ],
  };
}

function refusalItem(refusal: string, id: string): Item {
  const at = { content_index: 0 };
  const part = { type: "refusal", refusal };
  const opening = { id, type: "message", status: "in_progress", role: "assistant", content: [] };
  return {
    whole: { ...opening, status: "completed", content: [part] },
    opening,
    events: [
      event("content_part.added", { ...at, part: { ...part, refusal: "" } }),
      ...deltaEvents("refusal", [{ text: refusal }], at),
      event("refusal.done", { ...at, refusal }),
      event("content_part.done", { ...at, part }),
    ],
  };
}

function callItem(call: DraftCall, id: string, status: string): Item {
  const [type, key] = call.freeform ? ["custom_tool_call", "input"] : ["function_call", "arguments"];
  const { name, namespace } = call;
  const opening = { id, type, status: "in_progress", call_id: call.id, name, namespace, [key]: "" };
  return {
    whole: { ...opening, status, [key]: call.arguments },
    opening,
    events: [
      ...deltaEvents(`${type}_${key}`, call.deltas, {}),
      event(`${type}_${key}.done`, { name, [key]: call.arguments }),
    ],
  };
}

function whyIncomplete({ finish, refusal }: Draft): string | undefined {
  return refusal ? undefined : INCOMPLETE_REASONS[finish];
}

function statusOf(draft: Draft): string {
  return whyIncomplete(draft) ? "incomplete" : "completed";
}

function itemsOf(draft: Draft): Item[] {
  const { think, say, calls, serial } = draft;
  if (draft.compaction) return say ? [compactionItem(say.text, providerId("cmp_", serial))] : [];
  const reasoningId = think && providerId("rs_", serial);
  const messageId = linkedId(providerId("msg_", serial), reasoningId);
  return [
    ...(think ? [reasoningItem(think, providerId("rs_", serial))] : []),
    ...(say ? [messageItem(say, messageId, calls.length > 0 ? "completed" : statusOf(draft))] : []),
    ...(draft.refusal ? [refusalItem(draft.refusal, messageId)] : []),
    ...calls.map((call, index) => {
      const status = index < calls.length - 1 ? "completed" : statusOf(draft);
      const follows = say || index > 0 ? undefined : reasoningId;
      const idWith = (prefix: string): string => linkedId(providerId(prefix, serial, index), follows);
      return call.builtIn
        ? builtInItem(call, idWith, status)
        : callItem(call, idWith(call.freeform ? "ctc_" : "fc_"), status);
    }),
  ];
}

export function pendingResponse({ serial, model }: Occasion): JsonObject {
  return {
    id: providerId("resp_", serial),
    object: "response",
    created_at: CREATED_AT,
    status: "in_progress",
    error: null,
    incomplete_details: null,
    model,
    output: [],
    parallel_tool_calls: true,
    tool_choice: "auto",
    tools: [],
    usage: null,
  };
}

function finishedResponse(draft: Draft): JsonObject & { output: JsonObject[] } {
  const reason = whyIncomplete(draft);
  return {
    ...pendingResponse(draft),
    status: statusOf(draft),
    incomplete_details: reason ? { reason } : null,
    output: itemsOf(draft).map((item) => item.whole),
    usage: {
      input_tokens: draft.inputTokens,
      input_tokens_details: cacheDetails(draft.cached),
      output_tokens: draft.outputTokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: draft.inputTokens + draft.outputTokens,
    },
  };
}

export function whole(draft: Draft): JsonObject {
  const response = finishedResponse(draft);
  if (!draft.compaction?.kept) return response;
  const { id, created_at, output, usage } = response;
  const kept = draft.compaction.kept.map((item, index) => ({ id: providerId("msg_", draft.serial, index), ...item }));
  return { id, object: "response.compaction", created_at, output: [...kept, ...output], usage };
}

export function numbered(events: StreamEvent[], first = 0): Frame[] {
  return events.map(({ type, fields, point }, index) => ({
    event: type,
    data: { type, sequence_number: first + index, ...fields },
    point,
  }));
}

export function openingEvents(occasion: Occasion): StreamEvent[] {
  return ["created", "in_progress"].map((name) => event(name, { response: pendingResponse(occasion) }));
}

export function frames(draft: Draft): Frame[] {
  const items = itemsOf(draft).map((item, output_index) => ({
    body: [
      event("output_item.added", { output_index, item: item.opening }),
      ...item.events.map((inner) => ({ ...inner, fields: { item_id: item.whole.id, output_index, ...inner.fields } })),
    ],
    done: event("output_item.done", { output_index, item: item.whole }, item.point),
  }));
  // Clients take the order of calls from their `done` events, so those stay in order.
  const mixed = draft.interleaved ? items.splice(items.length - draft.calls.length) : [];
  return numbered([
    ...openingEvents(draft),
    ...items.flatMap(({ body, done }) => [...body, done]),
    ...interleave(mixed.map(({ body }) => body)),
    ...mixed.map(({ done }) => done),
    event(statusOf(draft), { response: finishedResponse(draft) }, "before-finish"),
  ]);
}
