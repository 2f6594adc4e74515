import type { Verdict } from "standin/judge";
import { type Line, segment } from "./line.ts";
import { VERDICTS } from "./wording.ts";

/** How many there are of each verdict that occurs: `41 passed, 1 failed`. */
export function tally(verdicts: Verdict[]): Line {
  return Object.entries(VERDICTS)
    .flatMap(([verdict, { counted, tone }]) => {
      const count = verdicts.filter((one) => one === verdict).length;
      return count > 0 ? [segment(", "), segment(`${count} ${counted}`, tone)] : [];
    })
    .slice(1);
}
