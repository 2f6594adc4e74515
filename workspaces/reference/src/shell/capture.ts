import { joinEnds, wholeLength } from "../truncate.ts";

export type Capture = {
  add(chunk: Uint8Array): void;
  /** What came since the last call. With `more`, an unfinished last character is held back for the next one. */
  take(more?: boolean): string;
};

/** Collects output in constant memory: its two ends, and a count of all. */
export function capture(endBytes = 15_000): Capture {
  let head = Buffer.alloc(0);
  let tail = Buffer.alloc(0);
  let total = 0;
  return {
    add(chunk) {
      const room = endBytes - head.length;
      if (room > 0) head = Buffer.concat([head, chunk.subarray(0, room)]);
      tail = Buffer.concat([tail, chunk.subarray(room).subarray(-endBytes)]).subarray(-endBytes);
      total += chunk.length;
    },
    take(more = false) {
      const kept = Buffer.concat([head, tail]);
      const whole = more ? wholeLength(kept) : kept.length;
      const held = kept.subarray(whole);
      const text =
        total === kept.length
          ? kept.toString("utf8", 0, whole)
          : joinEnds(head, kept.subarray(head.length, whole), total - held.length);
      [head, tail, total] = [held, Buffer.alloc(0), held.length];
      return text;
    },
  };
}
