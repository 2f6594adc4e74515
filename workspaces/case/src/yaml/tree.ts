import { type Path, type Positions, pathKey, type Span } from "../position.ts";

/** A YAML value that knows where it was written. A scalar also knows how it was typed: `3.10` is not `3.1`. */
export type Tree = Scalar | List | Mapping;

interface Scalar {
  kind: "scalar";
  value: unknown;
  typed: string;
  span: Span;
}

interface List {
  kind: "list";
  items: Tree[];
  span: Span;
}

export interface Entry {
  keySpan: Span;
  value: Tree;
}

export interface Mapping {
  kind: "mapping";
  entries: Map<string, Entry>;
  span: Span;
}

export function plainValue(tree: Tree): unknown {
  if (tree.kind === "scalar") return tree.value;
  if (tree.kind === "list") return tree.items.map(plainValue);
  return Object.fromEntries([...tree.entries].map(([key, entry]) => [key, plainValue(entry.value)]));
}

function childOf(tree: Tree, step: string | number): Tree | undefined {
  if (tree.kind === "list") return tree.items[Number(step)];
  return tree.kind === "mapping" ? tree.entries.get(String(step))?.value : undefined;
}

export function treeAt(tree: Tree, path: Path): Tree | undefined {
  return path.reduce<Tree | undefined>((parent, step) => parent && childOf(parent, step), tree);
}

export function keySpanAt(tree: Tree, path: Path): Span | undefined {
  const parent = treeAt(tree, path.slice(0, -1));
  return parent?.kind === "mapping" ? parent.entries.get(String(path.at(-1)))?.keySpan : undefined;
}

export function isNull(tree: Tree): boolean {
  return tree.kind === "scalar" && tree.value === null;
}

export function without(tree: Mapping, ...keys: string[]): Mapping {
  return { ...tree, entries: new Map([...tree.entries].filter(([key]) => !keys.includes(key))) };
}

export function positionsOf(tree: Tree): Positions {
  const positions: Positions = {};
  const visit = (node: Tree, path: Path): void => {
    const { line, column, endLine, endColumn, file } = node.span;
    positions[pathKey(path)] = file ? [line, column, endLine, endColumn, file] : [line, column, endLine, endColumn];
    if (node.kind === "list") for (const [index, item] of node.items.entries()) visit(item, [...path, index]);
    if (node.kind === "mapping") for (const [key, entry] of node.entries) visit(entry.value, [...path, key]);
  };
  visit(tree, []);
  return positions;
}
