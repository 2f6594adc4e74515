import { fillText, wholePlaceholder } from "./placeholders.ts";
import { refuse, type SourceFile } from "./problem.ts";
import { type Entry, type Mapping, type Tree, without } from "./yaml/tree.ts";

const FOLDER_NAMES = ["workspace", "home", "outside", "sessions", "web", "webAlias"];

export interface Row {
  /** Missing in a case without `each`. */
  name?: string;
  tree: Mapping;
}

function fillRow(tree: Mapping, row: Mapping, input: SourceFile): Mapping {
  const typed = Object.fromEntries(
    [...row.entries].flatMap(([name, { value }]) => (value.kind === "scalar" ? [[name, value.typed]] : [])),
  );
  const inText = (text: string, place: Tree): string => {
    const misfit = [...row.entries.keys()].find((name) => !(name in typed) && text.includes(`{{${name}}}`));
    if (misfit) refuse(input, place.span, `{{${misfit}}} is a list or a mapping, so it must be the whole value`);
    return fillText(text, typed);
  };
  const inMapping = (node: Mapping): Mapping => {
    const entries = new Map<string, Entry>();
    for (const [key, { keySpan, value }] of node.entries) {
      const filled = inText(key, node);
      if (entries.has(filled)) refuse(input, keySpan, `duplicate key "${filled}", once the row is filled in`);
      entries.set(filled, { keySpan, value: visit(value) });
    }
    return { ...node, entries };
  };
  const visit = (node: Tree): Tree => {
    if (node.kind === "list") return { ...node, items: node.items.map(visit) };
    if (node.kind === "mapping") return inMapping(node);
    if (typeof node.value !== "string") return node;
    const whole = row.entries.get(wholePlaceholder(node.value) ?? "");
    if (whole) return whole.value;
    const value = inText(node.value, node);
    return { ...node, value, typed: value };
  };
  return inMapping(tree);
}

/** The cases that one file stands for: one for each row of its `each`. */
export function rowsOf(tree: Mapping, input: SourceFile): Row[] {
  const each = tree.entries.get("each")?.value;
  if (!each) return [{ tree }];
  if (each.kind !== "mapping" || each.entries.size === 0) {
    return refuse(input, each.span, "each takes named rows, as in each: { small: { size: 1 } }");
  }
  const rows = [...each.entries].map(([name, { value, keySpan }]) => {
    if (!/^[^/\\#\p{C}]+$/u.test(name))
      refuse(input, keySpan, "a row's name is part of an id, so it cannot hold / \\ or #");
    if (value.kind !== "mapping") return refuse(input, value.span, "a row is a mapping of names to values");
    return { name, values: value };
  });
  const names = new Set(rows.flatMap(({ values }) => [...values.entries.keys()]));
  return rows.map(({ name, values }) => {
    for (const wanted of names) {
      const entry = values.entries.get(wanted);
      if (!entry) return refuse(input, values.span, `this row has no value for {{${wanted}}}, which another row has`);
      if (FOLDER_NAMES.includes(wanted)) refuse(input, entry.keySpan, `{{${wanted}}} is taken; choose another name`);
    }
    return { name, tree: fillRow(without(tree, "each"), values, input) };
  });
}
