import type { Finish } from "standin/case";
import { CREATED_AT, type Draft, type Frame, type Occasion } from "../../codec/codec.ts";
import { providerId } from "../../codec/ids.ts";
import { sign } from "../../codec/signatures.ts";
import { type JsonObject, parseObject } from "../../json.ts";
import { SIGNS_CALLS } from "../google.ts";
import { event, filteredError } from "./errors.ts";

const STATUSES: Record<Finish, string> = {
  stop: "completed",
  length: "incomplete",
  "tool-calls": "requires_action",
  filtered: "failed",
  paused: "completed",
  none: "completed",
};

const TIME = new Date(CREATED_AT * 1000).toISOString().replace(".000", "");

interface Step {
  whole: JsonObject;
  start: JsonObject;
  deltas: (Pick<Frame, "point"> & { delta: JsonObject })[];
}

const textContent = (text: string): JsonObject => ({ type: "text", text });

/** A model that signs opens each reply with a thought, whether or not it sums it up. */
function thought({ think, say, calls, model, serial }: Draft): Step[] {
  if (!think && !(SIGNS_CALLS.test(model) && (say || calls.length > 0))) return [];
  const signature = sign(think?.text ?? "", String(serial));
  const summary = think?.text ? think.deltas : [];
  return [
    {
      whole: { type: "thought", signature, summary: think?.text ? [textContent(think.text)] : undefined },
      start: { type: "thought" },
      deltas: [
        ...summary.map(({ text }) => ({ delta: { type: "thought_summary", content: textContent(text) } })),
        { delta: { type: "thought_signature", signature } },
      ],
    },
  ];
}

/** An empty text is left out: steps must come back as they were sent, and the API refuses that one. */
function output({ say }: Draft): Step[] {
  if (!say?.text) return [];
  return [
    {
      whole: { type: "model_output", content: [textContent(say.text)] },
      start: { type: "model_output" },
      deltas: say.deltas.map(({ text, point }) => ({ delta: textContent(text), point })),
    },
  ];
}

function stepsOf(draft: Draft): Step[] {
  const calls = draft.calls.map(({ id, name, arguments: text, deltas }) => ({
    whole: { type: "function_call", id, name, arguments: parseObject(text) },
    start: { type: "function_call", id, name, arguments: {} },
    deltas: deltas.map(({ text, point }) => ({ delta: { type: "arguments_delta", arguments: text }, point })),
  }));
  return [...thought(draft), ...output(draft), ...calls];
}

/** An interaction that is not stored has no id. */
function idOf({ serial, conversation }: Occasion): string {
  return conversation?.options.store === false ? "" : providerId("v1_", serial);
}

function finished(draft: Draft): JsonObject {
  const { inputTokens, outputTokens, finish, model } = draft;
  const usage = {
    total_tokens: inputTokens + outputTokens,
    total_input_tokens: inputTokens,
    total_cached_tokens: draft.cached.read,
    total_output_tokens: outputTokens,
    total_tool_use_tokens: 0,
    total_thought_tokens: 0,
  };
  return {
    id: idOf(draft),
    status: STATUSES[finish],
    usage,
    created: TIME,
    updated: TIME,
    object: "interaction",
    model,
  };
}

export function whole(draft: Draft): JsonObject {
  return { ...finished(draft), id: idOf(draft) || undefined, steps: stepsOf(draft).map((step) => step.whole) };
}

/** The last event does not repeat the steps, so a client has to put them together from the deltas. */
export function frames(draft: Draft): Frame[] {
  const [id, status] = [idOf(draft), "in_progress"];
  const isBlocked = draft.finish === "filtered";
  const end = isBlocked
    ? event("error", filteredError(draft.refusal).body)
    : event("interaction.completed", { interaction: finished(draft) });
  return [
    event("interaction.created", { interaction: { id, status, object: "interaction", model: draft.model } }),
    event("interaction.status_update", { interaction_id: id, status }),
    ...stepsOf(draft).flatMap(({ start, deltas }, index) => [
      event("step.start", { index, step: start }),
      ...deltas.map(({ delta, point }) => ({ ...event("step.delta", { index, delta }), point })),
      event("step.stop", { index }),
    ]),
    { ...end, point: "before-finish" },
    ...(isBlocked ? [] : [{ event: "done", data: "[DONE]" }]),
  ];
}
