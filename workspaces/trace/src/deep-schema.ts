import { caseShape } from "standin/case";
import { z } from "zod";
import type { Edit } from "./sequences.ts";

// For a trace from a file. One that is being written needs no such checks, which take time.

const text = z.string();

const part = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["text", "reasoning"]), text }),
  z.object({ type: z.literal("call"), id: text, name: text, arguments: text }),
  z.object({ type: z.literal("result"), id: text, text }),
  z.object({ type: z.literal("media"), mediaType: text }),
  z.object({ type: z.literal("other"), json: text }),
]);

const LEADING_PARTS = [
  z.object({ model: text, options: z.object({}) }),
  text,
  z.array(z.object({ name: text, description: text })),
];
const message = z.object({ role: text, parts: z.array(part) });

const schemaAt = (place: number): z.ZodType => LEADING_PARTS[place] ?? message;

/** Whether the edits give a conversation, if the request that they build on had one. */
export function makeConversation(edits: Edit[], contentOf: (piece: number) => unknown): boolean {
  let place = 0;
  for (const edit of edits) {
    const isNew = typeof edit === "number";
    if (!(isNew ? schemaAt(place).safeParse(contentOf(edit)).success : schemaAt(edit[0]) === schemaAt(place)))
      return false;
    place += isNew ? 1 : edit[1];
  }
  return place >= LEADING_PARTS.length;
}

function isMisshapen(issue: z.core.$ZodIssue): boolean {
  if (issue.code === "invalid_union") return issue.errors.every((issues) => issues.some(isMisshapen));
  return ["invalid_type", "invalid_value", "invalid_format"].includes(issue.code);
}

/** Only the kinds of values count: what else a case must meet may not hold of it once it is filled in. */
export function hasShapeOfCase(spec: unknown): boolean {
  return !caseShape.safeParse(spec).error?.issues.some(isMisshapen);
}
