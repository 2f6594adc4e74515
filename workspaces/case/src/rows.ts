import { LIMITS, withCommas } from "./limits.ts";
import { fillText, wholePlaceholder } from "./placeholders.ts";
import { refuse, type SourceFile } from "./problem.ts";
import { allowance, type Spend } from "./yaml/allowance.ts";
import { type Entry, type Mapping, type Tree, without } from "./yaml/tree.ts";

export const FOLDER_NAMES = ["workspace", "home", "outside", "sessions", "web", "webAlias", "proxy"];

export interface Row {
  /** Missing in a case without `each`. */
  name?: string;
  tree: Mapping;
}

function weigh(tree: Tree, spend: Spend, pathLength = 0): void {
  spend(1, pathLength + (tree.kind === "scalar" ? tree.typed.length : 0), tree.span);
  if (tree.kind === "list") for (const item of tree.items) weigh(item, spend, pathLength + 1);
  if (tree.kind === "mapping")
    for (const [key, { value }] of tree.entries) weigh(value, spend, pathLength + key.length);
}

/** Each control repeats the case. */
function weighSessions(tree: Mapping, input: SourceFile, spend: Spend): Mapping {
  const control = tree.entries.get("control")?.value;
  weigh(tree, spend);
  const base = without(tree, "control");
  const controls = control?.kind === "list" ? control.items : control ? [control] : [];
  const excess = controls[LIMITS.controls];
  if (excess) refuse(input, excess.span, `this case is over the limit of ${LIMITS.controls} controls`);
  for (const _ of controls) weigh(base, spend);
  return tree;
}

function fillRow(tree: Mapping, row: Mapping, input: SourceFile, spend: Spend): Mapping {
  const typed = Object.fromEntries(
    [...row.entries].flatMap(([name, { value }]) => (value.kind === "scalar" ? [[name, value.typed]] : [])),
  );
  const inText = (text: string, place: Tree): string => {
    for (const [, name = ""] of text.matchAll(/\{\{([^{}]+)\}\}/g)) {
      const value = row.entries.get(name)?.value;
      if (value?.kind === "scalar") spend(0, value.typed.length, place.span);
      else if (value) refuse(input, place.span, `{{${name}}} is a list or a mapping, so it must be the whole value`);
    }
    return fillText(text, typed);
  };
  const inMapping = (node: Mapping): Mapping => {
    const entries = new Map<string, Entry>();
    for (const [key, { keySpan, value }] of node.entries) {
      const filled = inText(key, node);
      if (entries.has(filled)) refuse(input, keySpan, `duplicate key "${filled}", once the row is filled in`);
      if (filled === "__proto__") refuse(input, keySpan, "__proto__ cannot be a key");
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
  const spend = allowance(input, "rows and controls");
  if (!each) return [{ tree: weighSessions(tree, input, spend) }];
  if (each.kind !== "mapping" || each.entries.size === 0) {
    return refuse(input, each.span, "each takes named rows, as in each: { small: { size: 1 } }");
  }
  if (each.entries.size > LIMITS.rows)
    refuse(input, each.span, `each is over the limit of ${withCommas(LIMITS.rows)} rows`);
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
    return { name, tree: weighSessions(fillRow(without(tree, "each"), values, input, spend), input, spend) };
  });
}
