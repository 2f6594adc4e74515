import type { Draft, Frame, Quirks } from "../../codec/codec.ts";
import { asObject, type JsonObject, without } from "../../json.ts";
import { frames } from "./encode.ts";

function rewritten(all: Frame[], change: (data: JsonObject) => JsonObject = (data) => data): Frame[] {
  return all.map((frame, index) => ({ ...frame, data: { ...change(asObject(frame.data)), sequence_number: index } }));
}

/** As llama.cpp does, it also closes no item until all have been sent. */
function unnumbered(draft: Draft): Frame[] {
  const all = frames(draft);
  const closing = all.filter(({ event }) => event === "response.output_item.done");
  const reordered = all.filter((frame) => !closing.includes(frame)).toSpliced(-1, 0, ...closing);
  return rewritten(reordered, (data) => without(data, "output_index"));
}

export const QUIRKS: Quirks = {
  "no-usage": (draft) =>
    rewritten(frames(draft), (data) =>
      data.response ? { ...data, response: without(asObject(data.response), "usage") } : data,
    ),
  "no-index": unnumbered,
  "extra-events": (draft) =>
    rewritten(frames(draft).toSpliced(2, 0, { event: "keepalive", data: { type: "keepalive" } })),
};
