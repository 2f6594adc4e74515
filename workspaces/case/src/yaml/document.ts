import { Composer, type CST, isScalar, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { LIMITS, withCommas } from "../limits.ts";
import type { Span } from "../position.ts";
import { refuse, type SourceFile } from "../problem.ts";

const LOOKALIKE = "a character that only looks like a space, such as U+00A0";

export const TOO_DEEP = `values are nested over the limit of ${LIMITS.depth} levels`;
export const UNQUOTED_PLACEHOLDER = 'YAML reads {{ as two mappings; put the whole value in quotes, as in "{{name}}"';
export const FALSE_SPACE = `this line is indented with ${LOOKALIKE}`;

const TAB = "this line is indented with a tab; YAML takes spaces only";
const PLAINER_MESSAGES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: TAB,
  BLOCK_AS_IMPLICIT_KEY: 'a value that holds ": " needs quotes around it; if this is a key, check its indentation',
  BAD_DQ_ESCAPE: "in double quotes a backslash starts an escape; double it, or use single quotes",
  MULTILINE_IMPLICIT_KEY: 'this is read as a key; check its indentation, and that ": " with its space follows it',
};

/** The library tells what it expected. What is on the line often tells why it is not there. */
function causeOf({ code, message }: YAMLError, line: string): string {
  if (/^ *\t/.test(line)) return TAB;
  if (/^ *[\u00a0\u2000-\u200b\u3000\ufeff]/.test(line)) return FALSE_SPACE;
  if (/:[\u00a0\u2000-\u200b\u3000]/.test(line) && !line.includes(": ")) return `the colon is followed by ${LOOKALIKE}`;
  if (line.startsWith("```")) return "this is a Markdown fence; remove it, and the one at the end";
  if (/^(<{7}|={7}|>{7})( |$)/.test(line)) return "this is the mark of a merge conflict";
  const unquoted = line.replace(/"[^"]*"|'[^']*'/g, "").includes("{{");
  return unquoted ? UNQUOTED_PLACEHOLDER : (PLAINER_MESSAGES[code] ?? message);
}

type Report = (source: unknown, code: string, message: string, warning?: boolean) => void;

/** The library keeps every error with its stack, which for a file full of them takes gigabytes. It has no option. */
function firstErrorComposer(): Composer {
  const composer = new Composer({ uniqueKeys: false, schema: "core" });
  const inner = composer as unknown as { onError: Report };
  const report = inner.onError;
  let failed = false;
  inner.onError = (source, code, message, warning) => {
    if (failed || warning) return;
    failed = true;
    report(source, code, message);
  };
  return composer;
}

interface Parsed {
  contents: unknown;
  spanOf(from: number, to: number): Span;
}

/** The one document of a file. It is parsed token by token, so that a limit is met before the memory is taken. */
export function documentOf(input: SourceFile): Parsed {
  const { source } = input;
  const lines = new LineCounter();
  lines.addNewLine(0);
  const spanOf = (from: number, to: number): Span => {
    const last = from + Math.max(source.slice(from, to).trimEnd().length, Math.min(1, to - from));
    const [start, end] = [lines.linePos(from), lines.linePos(last)];
    return { line: start.line, column: start.col, endLine: end.line, endColumn: end.col };
  };

  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  const stop = (message: string): never => refuse(input, spanOf(parser.offset, parser.offset), message);
  let count = 0;
  for (const lexeme of new Lexer().lex(source)) {
    if (++count > LIMITS.tokens) stop(`this file is over the limit of ${withCommas(LIMITS.tokens)} YAML tokens`);
    for (const token of parser.next(lexeme)) tokens.push(token);
    // The stack also holds the document and the scalar at hand.
    if (parser.stack.length > LIMITS.depth + 2) stop(TOO_DEEP);
    if (tokens.at(-1)?.type === "error") break;
  }
  tokens.push(...parser.end());

  let contents: unknown;
  for (const document of firstErrorComposer().compose(tokens, true, source.length)) {
    const [error] = document.errors;
    if (error) {
      const span = spanOf(...error.pos);
      refuse(input, span, causeOf(error, source.slice(lines.lineStarts[span.line - 1], lines.lineStarts[span.line])));
    }
    // A --- with nothing after it starts an empty document.
    const node = document.contents;
    if (!node || (isScalar(node) && node.source === "" && node.value === null)) continue;
    const [start] = document.range;
    if (contents)
      refuse(input, spanOf(start, start + 3), "a file holds one document; move what follows --- to a file of its own");
    contents = node;
  }
  return { contents, spanOf };
}
