import type { Draft, Frame, Quirks } from "../../codec/codec.ts";
import { asObject, asObjects, type JsonObject, without } from "../../json.ts";
import { frames } from "./encode.ts";

/** Azure opens a stream with what its filter made of the prompt. */
const FILTER_RESULTS = {
  id: "",
  object: "",
  created: 0,
  model: "",
  choices: [],
  prompt_filter_results: [{ prompt_index: 0, content_filter_results: {} }],
};

function choiceOf(frame: Frame | undefined): JsonObject | undefined {
  return asObjects(asObject(frame?.data).choices)[0];
}

function withDelta(frame: Frame, change: (delta: JsonObject) => JsonObject): Frame {
  const choice = choiceOf(frame);
  if (!choice) return frame;
  const choices = [{ ...choice, delta: change(asObject(choice.delta)) }];
  return { ...frame, data: { ...asObject(frame.data), choices } };
}

function withFragments(draft: Draft, change: (fragment: JsonObject) => JsonObject): Frame[] {
  const inDelta = (delta: JsonObject): JsonObject =>
    delta.tool_calls ? { ...delta, tool_calls: asObjects(delta.tool_calls).map(change) } : delta;
  return frames(draft).map((frame) => withDelta(frame, inDelta));
}

function filledIn(fragment: JsonObject, fields: JsonObject, name: unknown): JsonObject {
  if (!fragment.function) return fragment;
  const own = asObject(fragment.function);
  return { ...fields, ...fragment, function: { ...own, name: own.name ?? name } };
}

function withUnusedFields(draft: Draft, ofDelta: JsonObject, ofFragment: JsonObject, name: "" | null): Frame[] {
  return withFragments(draft, (fragment) => filledIn(fragment, ofFragment, name)).map((frame) =>
    withDelta(frame, (delta) => ({ ...ofDelta, ...delta })),
  );
}

/** The servers that do not number their calls send each whole. A fault still needs its point to cut at. */
function packed(draft: Draft): Draft {
  return draft.layout === "unfinished" ? draft : { ...draft, layout: "packed" };
}

function finishedWithLastDelta(draft: Draft): Frame[] {
  const all = frames(draft);
  if (draft.layout === "unfinished") return all;
  const at = all.findIndex(({ point }) => point === "before-finish");
  const last = asObject(choiceOf(all[at - 1])?.delta);
  return all.map((frame, index) => (index === at ? withDelta(frame, () => last) : frame)).toSpliced(at - 1, 1);
}

export const QUIRKS: Quirks = {
  "no-done": (draft) => frames(draft).filter(({ data }) => data !== "[DONE]"),
  "no-usage": (draft) => frames(draft).filter(({ data }) => !asObject(data).usage),
  "no-index": (draft) => withFragments(packed(draft), (call) => without(call, "index")),
  "same-index": (draft) => withFragments(packed(draft), (call) => ({ ...call, index: 0 })),
  "repeated-ids": (draft) =>
    withFragments(draft, (fragment) => {
      const call = draft.calls[Number(fragment.index)];
      return filledIn(fragment, { id: call?.id, type: "function" }, call?.name);
    }),
  "null-fields": (draft) =>
    withUnusedFields(
      draft,
      { role: null, content: null, reasoning_content: null, tool_calls: null },
      { id: null, type: null },
      null,
    ),
  "empty-fields": (draft) =>
    withUnusedFields(
      draft,
      { content: "", reasoning_content: "", tool_calls: [] },
      { id: "", type: "function", custom: {} },
      "",
    ),
  "merged-events": finishedWithLastDelta,
  "extra-events": (draft) => [{ data: FILTER_RESULTS }, ...frames(draft)],
};
