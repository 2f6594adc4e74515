import { type Case, type CaseSpec, parseCase } from "standin/case";
import { Document, isCollection, visit } from "yaml";

const ONE_LINE_KEYS = new Set([
  "write",
  "edit",
  "fault",
  "error",
  "tool",
  "signal",
  "settings",
  "invariants",
  "expect",
]);

/** YAML as a person would write it: a line for each action, and texts with their escapes in sight. */
export function caseText(spec: CaseSpec, comment?: string): string {
  const document = new Document(spec, { aliasDuplicateObjects: false });
  document.commentBefore = comment?.replace(/^/gm, " ") ?? null;
  visit(document, {
    Pair(_, { key, value }) {
      if (isCollection(value) && ONE_LINE_KEYS.has(String(key))) value.flow = true;
    },
    Scalar(_, node) {
      if (typeof node.value === "string" && /[\r\n\t]/.test(node.value)) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).replaceAll("\uFEFF", "\\uFEFF");
}

/** Through its text, so that what is run is exactly what a finding's file would hold. */
export function caseOf(spec: CaseSpec): Case {
  const [parsed] = parseCase({ id: "session", file: "session.yaml", root: ".", source: caseText(spec) });
  return { ...(parsed as Case), incidentalWire: true };
}
