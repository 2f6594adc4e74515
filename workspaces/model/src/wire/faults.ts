import type { Fault, FaultKind, FaultPoint } from "standin/case";
import type { Ending } from "standin/trace";
import type { Draft, Frame } from "../codec/codec.ts";
import { parseObject } from "../json.ts";

export const ENDINGS: Record<FaultKind, Ending> = {
  reset: "reset",
  close: "close",
  "end-early": "end",
  stall: "stall",
  "keep-alive-only": "keep-alive",
  "error-event": "end",
  garbage: "end",
  empty: "end",
  drop: "close",
  refuse: "close",
};

/** No JSON parser takes this, at any place in a document. */
const GARBAGE = '<html>\t<body class="proxy">upstream sent {"invalid</body></html>';

/** These write on after the cut, which therefore has to fall between two frames. */
const CONTINUING: FaultKind[] = ["keep-alive-only", "error-event", "garbage"];

/** The frames that go out. Where `halved`, only the first half of the last one does. */
export function breakStream(
  frames: Frame[],
  { kind, at }: Fault,
  errorFrames: (sent: number) => Frame[],
): { frames: Frame[]; halved?: boolean } {
  if (at === "after-finish") return { frames };
  const find = (point: FaultPoint): number => frames.findIndex((frame) => frame.point === point);
  const index = at === "start" ? 0 : find(at) >= 0 ? find(at) : find("before-finish");
  const next = frames[index];
  const sent = frames.slice(0, index);
  if (kind === "error-event") return { frames: [...sent, ...errorFrames(index)] };
  if (kind === "garbage") return { frames: [...sent, { event: next?.event, data: GARBAGE }] };
  if (next?.inside && next.point === at && !CONTINUING.includes(kind)) return { frames: [...sent, next], halved: true };
  return { frames: sent };
}

export function firstHalf(text: string): string {
  const characters = [...text];
  return characters.slice(0, Math.floor(characters.length / 2)).join("");
}

/** What goes out of a reply that is not streamed. */
export function breakWhole(body: string, { kind, at }: Fault, draft: Draft): string {
  if (at === "after-finish") return body;
  return cutWhole(body, at, draft) + (kind === "garbage" ? GARBAGE : "");
}

function cutWhole(body: string, at: FaultPoint, { say, calls }: Draft): string {
  if (at === "start") return "";
  const text = at === "mid-text" ? say?.text : at === "mid-call" ? (calls.at(-1)?.arguments ?? say?.text) : undefined;
  // Arguments travel as a string in some dialects and as an object in others.
  for (const value of text === undefined ? [] : [text, parseObject(text)]) {
    const spelling = `":${JSON.stringify(value)}`;
    // An object may have gained fields at its end.
    const start = body.lastIndexOf(spelling.replace(/(?<!\{)\}$/, ""));
    if (start >= 0) return body.slice(0, start + 2) + firstHalf(spelling.slice(2));
  }
  return body.slice(0, -1);
}
