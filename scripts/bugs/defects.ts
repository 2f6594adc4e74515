import { WAYS } from "standin/case";
import { z } from "zod";
import { entriesByHarness } from "./by-harness.ts";

/** The gravest first. */
export const HARMS = [
  "permission bypass",
  "data loss",
  "broken session",
  "wrong exit or output",
  "hang or leak",
  "no recovery",
  "other",
] as const;

const entry = z.strictObject({
  /** Harnesses that share a defect give it the same words. */
  defect: z.string(),
  harm: z.enum(HARMS),
  /** The `must` cases that it fails, the clearest first. An id without a row stands for all its rows. */
  cases: z.tuple([z.string()], z.string()),
  via: z.enum(WAYS).optional(),
  /** It comes and goes, so its cases may pass in a baseline. */
  race: z.literal(true).optional(),
});

export type Defect = z.infer<typeof entry> & { harness: string };

/** What the shipped release of each harness gets wrong. */
export function loadDefects(): Defect[] {
  return entriesByHarness("bugs/current", entry);
}
