import type { Finish } from "standin/case";
import type { Delta, Draft, Frame } from "../../codec/codec.ts";
import { estimateTokens } from "../../codec/draft.ts";
import { providerId } from "../../codec/ids.ts";
import { type JsonObject, without } from "../../json.ts";
import { blocksOf, loneSummary } from "./blocks.ts";

const STOP_REASONS: Record<Finish, string | null> = {
  stop: "end_turn",
  length: "max_tokens",
  "tool-calls": "tool_use",
  filtered: "refusal",
  paused: "pause_turn",
  none: null,
};

function stopReason(draft: Draft): string | null {
  const isSummary = loneSummary(draft) !== undefined && ["stop", "paused"].includes(draft.finish);
  return isSummary ? "compaction" : STOP_REASONS[draft.finish];
}

function stopDetails({ refusal }: Draft): JsonObject | undefined {
  return refusal ? { stop_details: { type: "refusal", category: null, explanation: refusal } } : undefined;
}

function counts(draft: Draft, outputTokens: number): JsonObject {
  const { read, written = 0, writtenForAnHour = 0 } = draft.cached;
  return {
    input_tokens: draft.inputTokens - read - written,
    cache_creation_input_tokens: written,
    cache_read_input_tokens: read,
    cache_creation: {
      ephemeral_5m_input_tokens: written - writtenForAnHour,
      ephemeral_1h_input_tokens: writtenForAnHour,
    },
    output_tokens: outputTokens,
  };
}

/** What a compaction cost is among the iterations alone. */
function usage(draft: Draft, outputTokens: number): JsonObject {
  const alone = loneSummary(draft);
  const summary = alone ?? draft.summary;
  const own = counts(draft, outputTokens);
  if (summary === undefined) return own;
  const compaction = { type: "compaction", ...counts(draft, estimateTokens(summary.length)) };
  if (alone === undefined) return { ...own, iterations: [compaction, { type: "message", model: draft.model, ...own }] };
  return { ...counts({ ...draft, inputTokens: 0, cached: { read: 0 } }, 0), iterations: [compaction] };
}

function emptyMessage(draft: Draft): JsonObject {
  return {
    id: providerId("msg_01", draft.serial),
    type: "message",
    role: "assistant",
    model: draft.model,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: without(usage(draft, Math.min(1, draft.outputTokens)), "iterations"),
  };
}

export function whole(draft: Draft): JsonObject {
  return {
    ...emptyMessage(draft),
    content: blocksOf(draft).map((block) => block.whole),
    stop_reason: stopReason(draft),
    ...stopDetails(draft),
    usage: usage(draft, draft.outputTokens),
  };
}

export function frames(draft: Draft): Frame[] {
  const event = (type: string, fields?: JsonObject, point?: Delta["point"]): Frame => ({
    event: type,
    data: { type, ...fields },
    point,
  });
  const delta = { stop_reason: stopReason(draft), stop_sequence: null, ...stopDetails(draft) };
  return [
    event("message_start", { message: emptyMessage(draft) }),
    event("ping"),
    ...blocksOf(draft).flatMap((block, index) => [
      event("content_block_start", { index, content_block: block.opening }),
      ...block.deltas.map(({ delta, point }) => event("content_block_delta", { index, delta }, point)),
      event("content_block_stop", { index }),
    ]),
    event(
      "message_delta",
      { delta, usage: without(usage(draft, draft.outputTokens), "cache_creation") },
      "before-finish",
    ),
    event("message_stop"),
  ];
}
