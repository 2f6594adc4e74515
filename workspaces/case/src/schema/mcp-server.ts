import { z } from "zod";
import { json, mapping, repeatProblem, text, word } from "./basics.ts";

const mcpTool = mapping({
  description: text,
  schema: z.record(text, json),
  /** `{{arguments}}` stands for the call's arguments, as JSON. */
  result: text,
  repeat: z.int().positive(),
  /** In place of an ordinary answer. */
  does: z.enum(["error", "exit", "hang"]),
})
  .partial()
  .superRefine(
    ({ result = "", repeat }, context) => {
      const message = repeatProblem("result", result, repeat);
      if (message) context.addIssue({ code: "custom", message, path: ["repeat"] });
    },
    { when: (payload) => payload.issues.length === 0 },
  );

export const mcpServer = mapping({
  tools: z.record(word, z.union([text, mcpTool])),
  start: z.enum(["exit", "hang"]),
  /** Runs behind a shell that passes on no signal, and stays when its input ends. */
  lingers: z.boolean(),
  /** A file that gains the line `start` for each start, and the tool's name for each call. */
  log: word,
}).partial();

export type McpServer = z.infer<typeof mcpServer>;
