import { type Case, type CaseSpec, parseCase } from "standin/case";
import { Document, isCollection, visit } from "yaml";

const ONE_LINE_KEYS = new Set([
  "write",
  "edit",
  "fault",
  "error",
  "tool",
  "signal",
  "user",
  "storage",
  "mcp",
  "settings",
  "invariants",
  "expect",
]);

const LONGEST_LINE = 120;
/** What a block would change, or hide from the eye. */
const UNFIT_FOR_BLOCK = /^\s|[ \t](\n|$)|\n\n$|(?![ \t\n])[\p{C}\p{Z}]/u;

const isShort = (node: unknown): boolean => JSON.stringify(node).length <= LONGEST_LINE;

/** YAML as a person would write it: a line for each action, long texts as blocks, and odd ones with their escapes in sight. */
export function caseText(spec: CaseSpec, comment?: string): string {
  const document = new Document(spec, { aliasDuplicateObjects: false });
  document.commentBefore = comment?.replace(/^/gm, " ") ?? null;
  visit(document, {
    Pair(_, { key, value }) {
      if (isCollection(value) && ONE_LINE_KEYS.has(String(key)) && isShort(value)) value.flow = true;
    },
    Scalar(key, node) {
      const text = node.value;
      if (typeof text !== "string" || !/[\r\n\t]/.test(text)) return;
      node.type = key !== "key" && !isShort(text) && !UNFIT_FOR_BLOCK.test(text) ? "BLOCK_LITERAL" : "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).replaceAll("\uFEFF", "\\uFEFF");
}

/** Through its text, so that what is run is exactly what a finding's file would hold. */
export function caseOf(spec: CaseSpec): Case {
  const [parsed] = parseCase({ id: "session", file: "session.yaml", root: ".", source: caseText(spec) });
  return { ...(parsed as Case), incidentalWire: true };
}
