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
