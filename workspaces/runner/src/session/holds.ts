import { now } from "../clock/now.ts";

/** The times in which replies were held back on purpose: by a person, or for a signal's head start. */
export interface Holds {
  /** It lasts until the returned function is called, and at most `mostMs`. */
  begin(mostMs?: number): () => void;
  msSince(at: number): number;
}

export function openHolds(): Holds {
  const holds: { from: number; to: number }[] = [];
  return {
    begin(mostMs = Infinity) {
      const hold = { from: now(), to: now() + mostMs };
      holds.push(hold);
      return () => {
        hold.to = Math.min(hold.to, now());
      };
    },
    msSince: (at) =>
      holds.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(to, now()) - Math.max(from, at)), 0),
  };
}
