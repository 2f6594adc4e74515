import { WAYS } from "standin/case";
import { z } from "zod";
import { entriesByHarness } from "./by-harness.ts";

const entry = z.strictObject({
  bug: z.string(),
  source: z.url(),
  has: z.string(),
  lacks: z.string(),
  case: z.string(),
  /** Words from the failure's message, so that a failure of another kind proves nothing. */
  shows: z.string().min(1),
  via: z.enum(WAYS).optional(),
  /** For a race: how many plays it takes to show. */
  repeat: z.int().min(2).optional(),
  /** The case was written or changed for this bug, so the suite had missed it. */
  missed: z.literal(true).optional(),
  draw: z.int().positive().optional(),
  /** A finding of the fuzzer that was read, and is this very defect, as rediscover.ts names it. */
  fuzzed: z.string().min(1).optional(),
});

export type Bug = z.infer<typeof entry> & { harness: string };

export function loadBugs(): Bug[] {
  return entriesByHarness("bugs", entry);
}
