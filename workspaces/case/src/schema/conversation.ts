import { z } from "zod";
import { argument, exactlyOne, mapping, word } from "./basics.ts";
import { promptExpectation } from "./expectation.ts";
import { turns } from "./turn.ts";

/** The ways of holding a conversation. A case takes the first that its adapter has. */
export const WAYS = ["acp", "terminal"] as const;
export const ANSWERS = ["approve", "approve-always", "refuse"] as const;

const ordinal = z.int().positive();
const awaited = z.union([
  z.literal("question"),
  exactlyOne("await", { file: word, request: ordinal, reply: ordinal, side: word }),
]);

const userStep = z.union([
  z.enum([...ANSWERS, "cancel", "quit"]),
  exactlyOne("a step", { await: awaited, steer: word, optional: z.enum(ANSWERS) }),
]);

/** The paths of fixtures that the user attaches to a prompt. */
export const images = z.array(word).min(1);

const prompt = mapping({
  prompt: argument.min(1),
  images: images.optional(),
  turns,
  user: z.array(userStep).min(1).optional(),
  expect: promptExpectation.optional(),
});

export const conversation = z.array(prompt).min(1);

/** What the client does for an ACP agent that asks it to. */
export const client = z.array(z.enum(["fs", "terminal"])).min(1);

export type Way = (typeof WAYS)[number];
export type Answer = (typeof ANSWERS)[number];
export type UserStep = z.infer<typeof userStep>;
export type Awaited = z.infer<typeof awaited>;

/** The answer that a step gives to a question, if it gives one. */
export function answerOf(step: UserStep): Answer | undefined {
  return typeof step === "object" ? step.optional : ANSWERS.find((answer) => answer === step);
}

export function awaitedBy(step: UserStep): Awaited | undefined {
  return typeof step === "object" ? step.await : undefined;
}
