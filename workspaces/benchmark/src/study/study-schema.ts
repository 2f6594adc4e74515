import { shapes } from "standin/case";
import { checkUpstreamKeys, upstreamShape } from "standin/gateway";
import { SUPPORT_LEVELS } from "standin/tasks";
import { z } from "zod";
import { limitsSchema } from "../candidate/build/order.ts";

const { mapping, oneOrMore, pattern, text, word } = shapes;
const SOURCES = ["harness", "folder", "mutant"] as const;

/** Names become names of files. */
export const NAME = /^[A-Za-z0-9][\w.+-]{0,79}$/;
export const NAME_RULE = "a name is up to 80 letters, digits and the signs . _ + -, and starts with a letter or digit";

export const name = z.string().regex(NAME, NAME_RULE);

/** Given for the whole study, and again for a model that differs. */
const building = {
  builder: word.optional(),
  builds: z.int().positive().max(100).optional(),
  limits: limitsSchema.partial().optional(),
  start: word.optional(),
};

const model = mapping({ ...upstreamShape, ...building, note: text.optional() }).superRefine(checkUpstreamKeys);

const candidate = mapping({ harness: word, folder: word, mutant: word, name, entrant: name, note: text })
  .partial()
  .refine((given) => SOURCES.filter((key) => key in given).length === 1, {
    error: `a candidate takes exactly one of ${SOURCES.join(", ")}`,
    when: (payload) => payload.issues.length === 0,
  });

export const readyMade = z.union([word, candidate]);

export const suiteShape = {
  cases: oneOrMore(word).optional(),
  tasks: oneOrMore(word).optional(),
  grep: pattern.optional(),
  level: z.enum(SUPPORT_LEVELS).optional(),
};

/** `tokens` is the budget of each episode. */
export const executor = mapping({ ...upstreamShape, tokens: limitsSchema.shape.tokens }).superRefine(checkUpstreamKeys);

export const studySchema = mapping({
  format: z.literal(1).optional(),
  title: word.optional(),
  description: text.optional(),
  ...suiteShape,
  executor: executor.optional(),
  ...building,
  models: z.record(name, model).optional(),
  candidates: z.array(readyMade).optional(),
});

export type StudySpec = z.infer<typeof studySchema>;
export type SuiteSpec = Pick<StudySpec, keyof typeof suiteShape>;
export type ExecutorSpec = z.infer<typeof executor>;
export type ModelSpec = z.infer<typeof model>;
export type CandidateSpec = z.infer<typeof candidate>;
