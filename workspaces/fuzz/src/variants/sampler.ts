import * as fc from "fast-check";
import { drawsOf } from "./draw.ts";
import type { Subject } from "./subject.ts";
import { type Variant, variantOf } from "./variant.ts";

const TRIES = 16;
/** An author who wrote `anyOrder` has asked for this. */
const WEIGHT_OF_ORDERED = 4;

/** Gives a variant for each seed: if it can, one that differs from its case and from all that it gave before. */
export function samplerOf(subjects: Subject[]): (seed: number) => Promise<Variant> {
  const choices = subjects.map((subject) => ({
    weight: subject.groups.length > 0 ? WEIGHT_OF_ORDERED : 1,
    arbitrary: drawsOf(subject).map((draw) => ({ subject, draw })),
  }));
  const given = new Set<string>();
  const keyOf = ({ subject, draw }: Variant): string => JSON.stringify([subject.id, draw]);

  return async (seed) => {
    const tries = await fc.sample(fc.noBias(fc.oneof(...choices)), { seed, numRuns: TRIES });
    let best: Variant | undefined;
    for (const { subject, draw } of tries) {
      const variant = variantOf(subject, draw);
      if (!best || variant.changes.length > 0) best = variant;
      if (variant.changes.length > 0 && !given.has(keyOf(variant))) break;
    }
    given.add(keyOf(best as Variant));
    return best as Variant;
  };
}
