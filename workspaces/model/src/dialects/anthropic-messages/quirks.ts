import type { Draft, Frame, Quirks } from "../../codec/codec.ts";
import { asObject, without } from "../../json.ts";
import { frames } from "./encode.ts";

/** A block of text or thinking opens with what would have been its first delta. */
function openedWithFirstDelta(draft: Draft): Frame[] {
  const merged: Frame[] = [];
  for (const frame of frames(draft)) {
    const [before, delta] = [asObject(merged.at(-1)?.data), asObject(asObject(frame.data).delta)];
    const opening = asObject(before.content_block);
    const key = ["text", "thinking"].find((name) => opening[name] === "" && delta[name]);
    if (key && !frame.point) before.content_block = { ...opening, [key]: delta[key] };
    else merged.push(frame);
  }
  return merged;
}

export const QUIRKS: Quirks = {
  "no-usage": (draft) => frames(draft).map((frame) => ({ ...frame, data: without(asObject(frame.data), "usage") })),
  "merged-events": openedWithFirstDelta,
  "extra-events": (draft) => frames(draft).toSpliced(1, 0, { event: "keepalive", data: { type: "keepalive" } }),
};
