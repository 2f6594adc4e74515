import type { z } from "zod";
import { valueAt } from "../plain-data.ts";
import { InvalidInput, type Problem, refuse, type SourceFile } from "../problem.ts";
import { type Complaint, complaintsOf, wording } from "./complaints.ts";
import { keySpanAt, plainValue, type Tree, treeAt } from "./tree.ts";

const MOST_PROBLEMS = 50;

/** Where text is wanted and YAML saw a number or a truth value, puts back what was typed. */
function takeAsTyped(complaint: Complaint, tree: Tree, data: unknown, input: SourceFile): boolean {
  const { path } = complaint;
  const node = treeAt(tree, path);
  if (!("types" in complaint) || !complaint.types.includes("string") || node?.kind !== "scalar") return false;
  if (node.typed === "" || typeof valueAt(data, path) === "string") return false;
  if (path.at(-1) === "mode" && node.typed.startsWith("0")) {
    refuse(
      input,
      node.span,
      `YAML versions disagree on whether ${node.typed} is octal; write the mode in quotes, as in "755"`,
    );
  }
  (valueAt(data, path.slice(0, -1)) as Record<string, unknown>)[String(path.at(-1))] = node.typed;
  return true;
}

function problemOf(complaint: Complaint, tree: Tree, data: unknown, input: SourceFile): Problem {
  const { path } = complaint;
  const atKey = "atKey" in complaint && complaint.atKey ? keySpanAt(tree, path) : undefined;
  const span = atKey ?? (treeAt(tree, path) ?? treeAt(tree, path.slice(0, -1)) ?? tree).span;
  return { ...input, span, message: wording(complaint, valueAt(data, path)) };
}

export function validate<Schema extends z.ZodType>(schema: Schema, tree: Tree, input: SourceFile): z.infer<Schema> {
  const data = plainValue(tree);
  for (;;) {
    const parsed = schema.safeParse(data);
    if (parsed.success) return parsed.data;
    const complaints = complaintsOf(parsed.error.issues);
    if (complaints.filter((complaint) => takeAsTyped(complaint, tree, data, input)).length > 0) continue;

    const problems = complaints.slice(0, MOST_PROBLEMS).map((complaint) => problemOf(complaint, tree, data, input));
    // A misspelt key is also a missing one, which goes without saying.
    const misspelt = problems.some(({ message }) => message.startsWith("unknown key"));
    const told = problems.filter(({ message }) => !(misspelt && message.startsWith("missing key")));
    throw new InvalidInput(told.sort((a, b) => (a.span?.line ?? 0) - (b.span?.line ?? 0)));
  }
}
