import { headerIn } from "standin/tasks";
import { z } from "zod";

/** What one harness did with one case, or one task at one level. */
export const outcomeSchema = z.object({
  /** A case's verdict, or the labels of a task's episodes. */
  verdict: z.string(),
  /** 1 or 0; over a task's episodes, the share that passed. Null after a fault of the bench or the endpoint. */
  passed: z.number().nullable(),
  tokens: z.number(),
  estimated: z.boolean(),
  calls: z.number(),
  duplicateCalls: z.number(),
  trace: z.string(),
  /** How many of a task's successes are unproved. */
  unproved: z.number().optional(),
  failure: z
    .object({
      message: z.string(),
      file: z.string().optional(),
      line: z.number().optional(),
      step: z.number().optional(),
    })
    .optional(),
});

export type Outcome = z.infer<typeof outcomeSchema>;

export interface Trial {
  harness: string;
  executor: string;
  id: string;
  /** A `should` case is not. */
  scored: boolean;
  /** Missing until it has run. */
  outcome?: Outcome;
}

/** By the traces, which on a queue have the worker's sandbox. */
export function unconfinedIn(trials: Trial[]): string[] {
  const ranBare = ({ outcome }: Trial): boolean =>
    typeof outcome?.passed === "number" && headerIn(outcome.trace)?.sandbox === "none";
  return [...new Set(trials.filter(ranBare).map(({ harness }) => harness))];
}
