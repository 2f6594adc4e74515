import { isDeepStrictEqual } from "node:util";
import type { CaseSpec } from "standin/case";
import { Document, parse } from "yaml";

/** Files as blocks, to be read and edited; as quoted strings, if a block would not give back the same text. */
export function caseText(spec: CaseSpec, comments: string[] = []): string {
  const data: unknown = JSON.parse(JSON.stringify(spec));
  const document = new Document(data, { aliasDuplicateObjects: false });
  const lines = comments.map((comment) => ` ${comment.replace(/[\p{Cc}\u2028\u2029]/gu, " ")}`);
  document.commentBefore = lines.join("\n") || null;
  const inBlocks = document.toString({ lineWidth: 0, blockQuote: "literal" });
  if (isDeepStrictEqual(parse(inBlocks), data)) return inBlocks;
  return document.toString({
    lineWidth: 0,
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true,
  });
}
