import { type Entry, isNull, type Mapping, type Tree } from "../yaml/tree.ts";

export const MERGED_BY_KEY = ["files", "home", "outside", "settings", "env", "web", "side", "waive"] as const;
export const JOINED = ["tags", "needs", "invariants", "args"] as const;
export const REPLACED = ["level", "setup", "timeout"] as const;

function itemsOf(tree: Tree): Tree[] {
  return tree.kind === "list" ? tree.items : [tree];
}

function mergedByKey(key: string, shared: Mapping, own: Mapping): Mapping {
  const entries = new Map(shared.entries);
  for (const [name, entry] of own.entries) {
    // Under env, null has a meaning of its own: it unsets the variable.
    if (key !== "env" && isNull(entry.value) && entries.has(name)) entries.delete(name);
    else entries.set(name, entry);
  }
  return { ...own, entries };
}

function joined(key: string, shared: Tree, own: Tree): Tree {
  if (key === "args") return own.kind === "list" ? { ...own, items: [...itemsOf(shared), ...own.items] } : own;
  const repeats = (item: Tree): boolean =>
    itemsOf(own).some((other) => item.kind === "scalar" && other.kind === "scalar" && item.typed === other.typed);
  return {
    kind: "list",
    items: [...itemsOf(shared).filter((item) => !repeats(item)), ...itemsOf(own)],
    span: own.span,
  };
}

/** A key's own value on top of its default. A value of the wrong kind is left for the schema to refuse. */
export function entryOver(defaults: Mapping | undefined, key: string, own: Entry): Entry {
  const shared = defaults?.entries.get(key)?.value;
  if (!shared || isNull(own.value)) return own;
  if (JOINED.some((name) => name === key)) return { ...own, value: joined(key, shared, own.value) };
  const merges = MERGED_BY_KEY.some((name) => name === key);
  if (!merges || shared.kind !== "mapping" || own.value.kind !== "mapping") return own;
  return { ...own, value: mergedByKey(key, shared, own.value) };
}

export function withDefaults(defaults: Mapping | undefined, own: Mapping): Mapping {
  if (!defaults) return own;
  const entries = new Map(defaults.entries);
  for (const [key, entry] of own.entries) {
    if (isNull(entry.value) && entries.has(key)) entries.delete(key);
    else entries.set(key, entryOver(defaults, key, entry));
  }
  return { ...own, entries };
}
