import { type Case, type Path, WAY_TO_TURNS, wholePlaceholder } from "standin/case";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";

export const NOTE = " Added in a live session.";

/** The failsafe schema takes every scalar as text, so `3.10` and `636166e9` are written back as they were typed. */
export function parseAsTyped(source: string): Document {
  return parseDocument(source, { schema: "failsafe" });
}

export function printed(document: Document): string {
  return document.toString({ lineWidth: 0 });
}

export function copyOf<Copied extends Node>(node: Copied): Copied {
  return node.clone() as Copied;
}

/** A change to a shared node would reach every place that shares it. */
function expandAliases(document: Document): void {
  visit(document, (_, node) => {
    const target = isAlias(node) ? node.resolve(document) : undefined;
    return target && Object.assign(copyOf(target), { anchor: undefined });
  });
  visit(document, (_, node) => {
    if (isMap(node) || isSeq(node) || isScalar(node)) node.anchor = undefined;
  });
}

/** Only the row that was played is kept, and its whole values are put where they are used. */
function keepRow(document: Document, id: string): void {
  const each = document.get("each");
  if (!isMap(each)) return;
  each.items = each.items.filter(({ key }) => String(key) === id.slice(id.lastIndexOf("#") + 1));
  const row = each.items[0]?.value;
  if (!isMap(row)) return;
  const filled = new Set<unknown>([each]);
  visit(document, (key, node) => {
    if (filled.has(node)) return visit.SKIP;
    const name = key !== "key" && isScalar(node) ? wholePlaceholder(String(node.value)) : undefined;
    const value: unknown = name === undefined ? undefined : row.get(name, true);
    if (!isNode(value)) return undefined;
    const copy = copyOf(value);
    filled.add(copy);
    return copy;
  });
}

/** The turns of each `anyOrder` take its place, as they do when a case is played. */
function ungroup(node: unknown): void {
  if (isMap(node)) for (const key of WAY_TO_TURNS) ungroup(node.get(key));
  if (!isSeq(node)) return;
  node.items = node.items.flatMap((item) => {
    const group = isMap(item) && item.get("anyOrder");
    return isSeq(group) ? group.items : [item];
  });
  for (const item of node.items) ungroup(item);
}

/** The case's own text, with its comments, in a form where each turn can be changed by itself. */
export function documentOf({ source, id }: Case): Document {
  const document = parseAsTyped(source);
  expandAliases(document);
  keepRow(document, id);
  ungroup(document.contents);
  return document;
}

export function mappingAt(document: Document, path: Path): YAMLMap {
  const node = path.length > 0 ? document.getIn(path, true) : document.contents;
  if (isMap(node)) return node;
  throw new Error(`${path.join(".")} comes from a << merge, so it cannot be changed here`);
}

export function without(mapping: YAMLMap, ...keys: string[]): YAMLMap {
  for (const key of keys) mapping.delete(key);
  return mapping;
}

export function withoutResults(turn: YAMLMap): YAMLMap {
  const calls = turn.get("calls");
  if (isSeq(calls)) for (const call of calls.items) if (isMap(call)) call.delete("result");
  return without(turn, "result");
}
