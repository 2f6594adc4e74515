import { dirname, relative } from "node:path";
import type { z } from "zod";
import { withCopiesRead } from "../copied-fixtures.ts";
import { type Span, sourceAt } from "../position.ts";
import { InvalidInput, refuse, type SourceFile } from "../problem.ts";
import { mapping } from "../schema/basics.ts";
import { caseShape } from "../schema/case.ts";
import { type Fixture, staysInside } from "../schema/fixture.ts";
import { parseMapping } from "../yaml/parse.ts";
import { type Entry, type Mapping, type Tree, treeAt } from "../yaml/tree.ts";
import { validate } from "../yaml/validate.ts";
import { JOINED, MERGED_BY_KEY, REPLACED, withDefaults } from "./merge.ts";

const DEFAULT_KEYS = [...MERGED_BY_KEY, ...JOINED, ...REPLACED];

export const defaultsSchema = mapping(
  Object.fromEntries(DEFAULT_KEYS.map((key) => [key, caseShape.shape[key]])) as Pick<
    typeof caseShape.shape,
    (typeof DEFAULT_KEYS)[number]
  >,
);

/** Each problem that `parse` throws is told of the file that its span lies in. */
export function pointingHome<Value>(defaults: readonly SourceFile[] | undefined, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InvalidInput) || !defaults) throw error;
    throw new InvalidInput(error.problems.map((one) => ({ ...one, ...sourceAt({ ...one, defaults }, one.span) })));
  }
}

function marked<Node extends Tree>(tree: Node, file: string): Node {
  const span = { ...tree.span, file };
  if (tree.kind === "scalar") return { ...tree, span };
  if (tree.kind === "list") return { ...tree, span, items: tree.items.map((item) => marked(item, file)) };
  const entries = [...tree.entries].map(
    ([key, { keySpan, value }]) => [key, { keySpan: { ...keySpan, file }, value: marked(value, file) }] as const,
  );
  return { ...tree, span, entries: new Map(entries) };
}

function entryOf(fixture: Fixture, span: Span): Entry {
  const entries = Object.entries(fixture).map(([key, value]): [string, Entry] => [
    key,
    { keySpan: span, value: { kind: "scalar", value, typed: String(value), span } },
  ]);
  return { keySpan: span, value: { kind: "mapping", entries: new Map(entries), span } };
}

/** A copied folder becomes its files here, so that a case can replace or remove one of them. */
function readCopies(tree: Mapping, spec: z.infer<typeof defaultsSchema>, input: SourceFile, root: string): void {
  const place = { file: input.file, root: staysInside(relative(root, input.file)) ? root : dirname(input.file) };
  for (const folder of ["files", "home", "outside"] as const) {
    const written = treeAt(tree, [folder]);
    for (const [path, fixture] of Object.entries(spec[folder] ?? {})) {
      const span = treeAt(tree, [folder, path, "from"])?.span;
      if (!span || written?.kind !== "mapping") continue;
      const copies = withCopiesRead(
        { [path]: fixture },
        place,
        (_, message) => refuse(input, span, message.replace("beside the case", "beside this file")),
        input,
      );
      written.entries.delete(path);
      for (const [name, copy] of Object.entries(copies)) written.entries.set(name, entryOf(copy, span));
    }
  }
}

function over(outer: Mapping | undefined, input: SourceFile, root: string): Mapping {
  const own = marked(parseMapping(input), input.file);
  for (const [key, { keySpan }] of own.entries) {
    if (Object.hasOwn(caseShape.shape, key) && !Object.hasOwn(defaultsSchema.shape, key))
      refuse(input, keySpan, `${key} belongs in each case; defaults take ${DEFAULT_KEYS.join(", ")}`);
  }
  const tree = withDefaults(outer, own);
  readCopies(tree, validate(defaultsSchema, tree, input), input, root);
  return tree;
}

/** The cases of a folder share one list, and so the work of parsing it. */
const parsed = new WeakMap<readonly SourceFile[], Mapping | undefined>();

/** All the files as one mapping, in which each span names its file. Throws `InvalidInput`. */
export function parseDefaults(defaults: readonly SourceFile[] | undefined, root: string): Mapping | undefined {
  if (!defaults) return undefined;
  if (!parsed.has(defaults)) {
    const merge = (): Mapping | undefined =>
      defaults.reduce<Mapping | undefined>((outer, input) => over(outer, input, root), undefined);
    parsed.set(defaults, pointingHome(defaults, merge));
  }
  return parsed.get(defaults);
}
