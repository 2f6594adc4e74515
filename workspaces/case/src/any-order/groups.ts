import type { PlacedTurn } from "../long-forms.ts";
import { valueAt } from "../plain-data.ts";
import type { Path, Span } from "../position.ts";
import { refuse, type SourceFile } from "../problem.ts";
import type { CaseSpec } from "../schema/case.ts";
import type { Turn } from "../schema/turn.ts";
import type { Mapping, Tree } from "../yaml/tree.ts";

// `anyOrder` is taken out as a case is loaded, so that whatever plays or judges one sees a plain list of turns.

/** Neighbouring turns whose order must not matter. */
export interface Group {
  /** The path of the list that holds them. */
  list: Path;
  first: number;
  count: number;
  /** Of the key `anyOrder`. */
  span: Span;
}

/** The keys through which main turns are reached. Under any other, `anyOrder` is a user's data or a mistake. */
export const WAY_TO_TURNS = ["runs", "conversation", "turns", "calls", "delegate"];

function entriesOf(item: Tree): Mapping["entries"] {
  return item.kind === "mapping" ? item.entries : new Map();
}

/** The turns that an item of a list stands for, and where it says `anyOrder` if it does. */
function unwrapped(item: Tree, input: SourceFile): { turns: Tree[]; span?: Span } {
  const entry = entriesOf(item).get("anyOrder");
  if (!entry) return { turns: [item] };
  for (const [key, { keySpan }] of entriesOf(item))
    if (key !== "anyOrder") refuse(input, keySpan, `anyOrder stands alone; put ${key} on one of its turns`);
  const { value, keySpan } = entry;
  if (value.kind !== "list" || value.items.length === 0)
    return refuse(input, value.span, "anyOrder takes a list of turns, as in anyOrder: [{ read: a }, { read: b }]");
  const [inner] = value.items.flatMap((turn) => entriesOf(turn).get("anyOrder") ?? []);
  if (inner) refuse(input, inner.keySpan, "anyOrder cannot hold another; list all the turns in one");
  return { turns: value.items, span: keySpan };
}

/** A session with the turns of each `anyOrder` in its place, as written. */
export function ungrouped(session: Mapping, input: SourceFile): { tree: Mapping; groups: Group[] } {
  const groups: Group[] = [];
  const spliced = (items: Tree[], list: Path): Tree[] => {
    let first = 0;
    return items.flatMap((item) => {
      const { turns, span } = unwrapped(item, input);
      if (span) groups.push({ list, first, count: turns.length, span });
      first += turns.length;
      return turns;
    });
  };
  const visit = (node: Tree, path: Path): Tree => {
    if (node.kind === "scalar") return node;
    if (node.kind === "list") {
      const items = path.at(-1) === "turns" ? spliced(node.items, path) : node.items;
      return { ...node, items: items.map((item, index) => visit(item, [...path, index])) };
    }
    const entries = new Map(node.entries);
    for (const [key, entry] of node.entries)
      if (WAY_TO_TURNS.includes(key)) entries.set(key, { ...entry, value: visit(entry.value, [...path, key]) });
    return { ...node, entries };
  };
  return { tree: visit(session, []) as Mapping, groups };
}

export function membersOf(spec: CaseSpec, { list, first, count }: Group): PlacedTurn[] {
  const turns = (valueAt(spec, list) as Turn[]).slice(first, first + count);
  return turns.map((turn, index) => ({ turn, path: [...list, first + index] }));
}
