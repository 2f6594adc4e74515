import { z } from "zod";
import { exactlyOne, hex, hexBytes, httpHeaders, httpStatus, mapping, repeatProblem, text, word } from "./basics.ts";

// What a run is given besides its prompt and its model: a keyboard, a stdin, web pages, a damaged session file.

export const KEYS: Record<string, string> = {
  enter: "\r",
  tab: "\t",
  escape: "\x1b",
  backspace: "\x7f",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  ...Object.fromEntries(
    [..."abcdefghijklmnopqrstuvwxyz"].map((key, index) => [`ctrl-${key}`, String.fromCharCode(index + 1)]),
  ),
};

export const DAMAGES = ["torn-tail", "torn-middle", "zero-tail", "empty"] as const;

const terminalStep = exactlyOne("a step", {
  type: word,
  press: z.enum(Object.keys(KEYS)),
  await: z.union([word, exactlyOne("await", { file: word, request: z.int().positive() })]),
});

export const terminal = z.array(terminalStep).min(1);

export const stdin = z.union([text, mapping({ text, open: z.boolean() }).partial()]);

/** How whoever reads stdout fails to keep up. */
export const READERS = ["late", "gone"] as const;

const page = mapping({
  status: httpStatus,
  headers: httpHeaders,
  body: text,
  hex,
  repeat: z.int().positive(),
  /** The body never ends. */
  stall: z.boolean(),
})
  .partial()
  .superRefine(
    ({ body, hex, repeat }, context) => {
      if (body !== undefined && hex !== undefined)
        context.addIssue({ code: "custom", message: "hex takes the place of body", path: ["hex"] });
      const message = repeatProblem("page", body ?? hexBytes(hex ?? ""), repeat);
      if (message) context.addIssue({ code: "custom", message, path: ["repeat"] });
    },
    { when: (payload) => payload.issues.length === 0 },
  );

export const web = z.record(z.string().regex(/^\//, "a page's path starts with /"), z.union([text, page]));

export type TerminalStep = z.infer<typeof terminalStep>;
export type Damage = (typeof DAMAGES)[number];
export type Web = z.infer<typeof web>;
