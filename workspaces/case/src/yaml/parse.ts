import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair } from "yaml";
import { LIMITS } from "../limits.ts";
import type { Span } from "../position.ts";
import { refuse, type SourceFile } from "../problem.ts";
import { allowance } from "./allowance.ts";
import { documentOf, FALSE_SPACE, TOO_DEEP, UNQUOTED_PLACEHOLDER } from "./document.ts";
import type { Entry, Mapping, Tree } from "./tree.ts";

/** Where a value stands. Each value's position is stored under its path, so long keys count again for each. */
interface Place {
  depth: number;
  pathLength: number;
  span: Span;
}

function isMergeKey(node: unknown): boolean {
  return isScalar(node) && node.type === "PLAIN" && node.source === "<<";
}

export function parseMapping(input: SourceFile): Mapping {
  const { contents, spanOf } = documentOf(input);
  const spend = allowance(input, "aliases");
  // The library's own lookup walks the whole document for each alias.
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  const spans = new Map<Node, Span>();
  const open = new Set<Node>();

  const firstVisit = (node: Node): Span => {
    const [from = 0, to = 0] = node.range ?? [];
    const span = spanOf(from, to);
    spans.set(node, span);
    if (isAlias(node)) targets.set(node, anchors.get(node.source));
    else if (node.anchor) anchors.set(node.anchor, node);
    return span;
  };

  const convert = (node: unknown, place: Place): Tree => {
    if (!isNode(node)) return { kind: "scalar", value: null, typed: "", span: place.span };
    const span = spans.get(node) ?? firstVisit(node);
    if (isAlias(node)) {
      const target =
        targets.get(node) ??
        refuse(input, span, `no anchor is named "${node.source}"; if this is text, put it in quotes`);
      if (open.has(target)) refuse(input, span, `the alias *${node.source} stands inside its own anchor`);
      return convert(target, place);
    }
    if (node.tag) refuse(input, span, "YAML reads a leading ! as a tag and drops it; put the whole value in quotes");
    const typed = isScalar(node) ? (node.source ?? String(node.value)) : "";
    spend(1, place.pathLength + typed.length, span);
    if (isScalar(node)) return { kind: "scalar", value: node.value, typed, span };

    if (place.depth >= LIMITS.depth) refuse(input, span, TOO_DEEP);
    const inside = { depth: place.depth + 1, pathLength: place.pathLength + 1, span };
    open.add(node);
    const tree: Tree = isSeq(node)
      ? { kind: "list", items: node.items.map((item) => convert(item, inside)), span }
      : { kind: "mapping", entries: convertEntries(isMap(node) ? node.items : [], inside), span };
    open.delete(node);
    return tree;
  };

  const convertEntries = (pairs: Pair[], place: Place): Map<string, Entry> => {
    const own = new Map<string, Entry>();
    const merged = new Map<string, Entry>();
    for (const pair of pairs) {
      const key = convert(pair.key, place);
      if (key.kind === "list") return refuse(input, key.span, "a key that starts with [ needs quotes around it");
      if (key.kind === "mapping") return refuse(input, place.span, UNQUOTED_PLACEHOLDER);
      const value = convert(pair.value, { ...place, pathLength: place.pathLength + key.typed.length, span: key.span });
      if (isMergeKey(pair.key)) {
        for (const base of value.kind === "list" ? value.items : [value]) {
          if (base.kind !== "mapping") return refuse(input, base.span, "<< merges mappings only");
          for (const [name, entry] of base.entries) if (!merged.has(name)) merged.set(name, entry);
        }
        continue;
      }
      const earlier = own.get(key.typed);
      if (earlier) refuse(input, key.span, `duplicate key "${key.typed}", first given on line ${earlier.keySpan.line}`);
      if (key.typed === "__proto__") refuse(input, key.span, "__proto__ cannot be a key");
      // Otherwise a line that was meant to be indented would quietly become a key of the mapping above.
      if (isScalar(pair.key) && pair.key.type === "PLAIN" && /^[\s\u200b]/.test(key.typed)) {
        refuse(input, key.span, FALSE_SPACE);
      }
      own.set(key.typed, { keySpan: key.span, value });
    }
    return merged.size > 0 ? new Map([...merged, ...own]) : own;
  };

  const tree = convert(contents, { depth: 0, pathLength: 0, span: spanOf(0, 0) });
  if (tree.kind === "mapping") return tree;
  return refuse(input, tree.span, contents ? "expected a mapping of keys to values" : "this file is empty");
}
