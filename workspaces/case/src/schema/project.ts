import { z } from "zod";
import { mapping, oneOrMore, timeLimit, word } from "./basics.ts";

const NEEDS_REASON = "a skip needs a reason in words, as in: files/edit-keeps-latin1: We support UTF-8 only.";

const reason = z
  .string()
  .nullable()
  .refine((given) => /\p{L}/u.test(given ?? "") && !/^(true|false|yes|no)$/i.test(given ?? ""), NEEDS_REASON);

export const projectSchema = mapping({
  harness: oneOrMore(word),
  cases: oneOrMore(word).optional(),
  timeout: timeLimit.optional(),
  skip: z.record(word, reason).nullish(),
});
