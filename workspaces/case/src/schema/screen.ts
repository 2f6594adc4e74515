import { z } from "zod";
import { byKey, duration, exactlyOne, mapping, oneOrMore, pattern, word } from "./basics.ts";
import { ANSWERS } from "./conversation.ts";
import { KEYS } from "./surroundings.ts";

/** A pattern for the visible screen, or for the window's title. Of a list, one must hold. */
const sign = oneOrMore(z.union([pattern, mapping({ title: pattern })]));

/** A pattern for the lines that a prompt leaves, or for the whole screen at its end. */
const ending = z.union([pattern, mapping({ screen: pattern })]);

const keyStep = z.union([
  z.enum(Object.keys(KEYS)),
  exactlyOne("a step", { type: word, paste: word, pause: duration, quiet: duration, await: sign, gone: sign }),
]);

const keySteps = z.array(keyStep).min(1);

export const SENDING = ["submit", "steer"] as const;
const DEEDS = [...SENDING, ...ANSWERS, "cancel", "cancel-question", "dismiss", "quit"] as const;

/** How to read and drive an adapter's `interactive` command. */
export const screen = mapping({
  ready: sign,
  busy: sign.optional(),
  asking: sign.optional(),
  dialog: sign.optional(),
  cancelled: ending.optional(),
  failed: ending.optional(),
  spinner: pattern.optional(),
  settle: duration.optional(),
  keys: byKey(DEEDS, keySteps).extend({ quit: keySteps, "cancel-question": keySteps.nullish() }),
});

export type Screen = z.infer<typeof screen>;
export type Sign = z.infer<typeof sign>;
export type KeyStep = z.infer<typeof keyStep>;
export type Deed = (typeof DEEDS)[number];
