import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, type YAMLError } from "yaml";
import type { Span } from "../position.ts";
import { refuse, type SourceFile } from "../problem.ts";
import type { Entry, Mapping, Tree } from "./tree.ts";

const MAX_DEPTH = 64;
/** Counted after aliases are expanded, which bounds a file that nests them. */
const MAX_VALUES = 200_000;

const PLAINER_MESSAGES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "this line is indented with a tab; YAML takes spaces only",
  MULTIPLE_DOCS: "a file holds one document; move what follows --- to a file of its own",
  BLOCK_AS_IMPLICIT_KEY: 'a value that holds ": " needs quotes around it; if this is a key, check its indentation',
};
const UNQUOTED_PLACEHOLDER = 'a value that starts with a placeholder needs quotes, as in "{{name}}"';

export function parseMapping(input: SourceFile): Mapping {
  const { source } = input;
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, uniqueKeys: false, prettyErrors: false, schema: "core" });

  const spanOf = (from: number, to: number): Span => {
    let last = to;
    while (last > from + 1 && /\s/.test(source[last - 1] ?? " ")) last--;
    const [start, end] = [lineCounter.linePos(from), lineCounter.linePos(last)];
    return { line: start.line, column: start.col, endLine: end.line, endColumn: end.col };
  };

  const [error] = document.errors;
  if (error) {
    const span = spanOf(...error.pos);
    const unquoted = /(^\s*|: +|- +)\{\{/.test(source.split("\n")[span.line - 1] ?? "");
    refuse(input, span, unquoted ? UNQUOTED_PLACEHOLDER : (PLAINER_MESSAGES[error.code] ?? error.message));
  }

  let values = 0;
  const convert = (node: unknown, depth: number, around: Span): Tree => {
    const span = isNode(node) && node.range ? spanOf(node.range[0], node.range[1]) : around;
    if (depth > MAX_DEPTH)
      refuse(input, span, `values are nested more than ${MAX_DEPTH} deep, or an alias holds itself`);
    if (++values > MAX_VALUES) refuse(input, span, `with its aliases, this file holds over ${MAX_VALUES} values`);
    if (isAlias(node)) {
      const target =
        node.resolve(document) ??
        refuse(input, span, `no anchor is named "${node.source}"; if this is text, put it in quotes`);
      return convert(target, depth + 1, span);
    }
    if (isNode(node) && node.tag) {
      refuse(input, span, "YAML reads a leading ! as a tag and drops it; put the whole value in quotes");
    }
    if (isSeq(node)) return { kind: "list", items: node.items.map((item) => convert(item, depth + 1, span)), span };
    if (isMap(node)) return { kind: "mapping", entries: convertEntries(node.items, depth + 1, span), span };
    if (isScalar(node)) return { kind: "scalar", value: node.value, typed: node.source ?? String(node.value), span };
    return { kind: "scalar", value: null, typed: "", span };
  };

  const convertEntries = (pairs: Pair[], depth: number, around: Span): Map<string, Entry> => {
    const own = new Map<string, Entry>();
    const merged = new Map<string, Entry>();
    for (const pair of pairs) {
      const key = convert(pair.key, depth, around);
      if (key.kind !== "scalar") return refuse(input, around, UNQUOTED_PLACEHOLDER);
      const value = convert(pair.value, depth, key.span);
      if (key.typed === "<<") {
        for (const base of value.kind === "list" ? value.items : [value]) {
          if (base.kind !== "mapping") return refuse(input, base.span, "<< merges mappings only");
          for (const [name, entry] of base.entries) if (!merged.has(name)) merged.set(name, entry);
        }
        continue;
      }
      const earlier = own.get(key.typed);
      if (earlier) refuse(input, key.span, `duplicate key "${key.typed}", first given on line ${earlier.keySpan.line}`);
      if (key.typed === "__proto__") refuse(input, key.span, "__proto__ cannot be a key");
      own.set(key.typed, { keySpan: key.span, value });
    }
    return new Map([...merged, ...own]);
  };

  const tree = convert(document.contents, 0, spanOf(0, 0));
  if (tree.kind === "mapping") return tree;
  return refuse(input, tree.span, document.contents ? "expected a mapping of keys to values" : "this file is empty");
}
