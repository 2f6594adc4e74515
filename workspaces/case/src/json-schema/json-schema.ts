import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { FILE_SHAPES } from "./file-shapes.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const PLACEHOLDER = String.raw`\{\{[^{}]+\}\}`;

export function descriptions(): Record<string, string> {
  return parse(readFileSync(join(import.meta.dir, "descriptions.yaml"), "utf8"));
}

/** The entry that names the longest end of the way to a key. */
function descriptionAt(path: string[], table: Record<string, string>): string | undefined {
  return path.map((_, start) => table[path.slice(start).join(".")]).find((text) => typeof text === "string");
}

function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function targetOf({ $ref }: JsonSchema, root: JsonSchema): JsonSchema | undefined {
  return (root.definitions as Record<string, JsonSchema> | undefined)?.[$ref?.split("/").at(-1) ?? ""];
}

/** Each part of a schema once, with the first way of keys that leads to it. */
export function* partsOf(root: JsonSchema, kind: string): Generator<[JsonSchema, string[]]> {
  const seen = new Set<JsonSchema>();
  function* visit(node: unknown, path: string[]): Generator<[JsonSchema, string[]]> {
    if (!isSchema(node) || seen.has(node)) return;
    seen.add(node);
    const inner = [
      targetOf(node, root),
      node.items,
      node.additionalProperties,
      ...(node.anyOf ?? []),
      ...(node.allOf ?? []),
    ];
    for (const part of inner) yield* visit(part, path);
    for (const [key, part] of Object.entries(node.properties ?? {})) yield* visit(part, [...path, key]);
    yield [node, path];
  }
  yield* visit(root, [kind]);
}

/** Where text is wanted, the loader takes `3.10` or `true` as typed. */
function takeAsTyped(node: JsonSchema): void {
  const refusesNumbers = node.pattern !== undefined && !new RegExp(node.pattern).test("755");
  if (node.type !== "string" || node.enum || node.const || refusesNumbers) return;
  Object.assign(node, { type: ["string", "number", "boolean"] });
}

/** An editor tells why the first alternative fails. A misspelt key or word says more than "this is not text". */
function putTextLast({ anyOf }: JsonSchema, root: JsonSchema): void {
  const rank = (one: JsonSchema): number => Number(Array.isArray((targetOf(one, root) ?? one).type));
  anyOf?.sort((a, b) => rank(a) - rank(b));
}

/** A row of `each` may supply any value, or a key. */
function allowPlaceholders(node: JsonSchema): void {
  const isFreeText = Array.isArray(node.type) && node.type.includes("string") && !node.pattern;
  if ((!node.type && !node.enum) || node.type === "null" || isFreeText) return;
  const { description: _description, ...plain } = node;
  const keyed = plain.properties ? { patternProperties: { [PLACEHOLDER]: {} } } : {};
  const names = isSchema(plain.propertyNames) && {
    propertyNames: { anyOf: [plain.propertyNames, { pattern: PLACEHOLDER, type: "string" }] },
  };
  for (const key of Object.keys(plain)) delete node[key];
  node.anyOf = [
    { ...plain, ...keyed, ...names },
    { type: "string", pattern: PLACEHOLDER },
  ] as JsonSchema[];
}

/**
 * Draft 7, which editors know best. It has the keys and types; rules between keys are left to `standin check`.
 * A kind of file that another workspace defines comes with its `shape`.
 */
export function jsonSchemaOf(kind: string, shape = FILE_SHAPES[kind]?.() ?? z.never()): JsonSchema {
  const options = { target: "draft-7", io: "input", reused: "ref", unrepresentable: "any" } as const;
  // A copy in which no part is shared, as each is changed in place.
  const root: JsonSchema = JSON.parse(JSON.stringify(z.toJSONSchema(shape, options)));
  const table = descriptions();
  const parts = [...partsOf(root, kind)];
  for (const [node, path] of parts) {
    takeAsTyped(node);
    putTextLast(node, root);
    for (const [key, property] of Object.entries(node.properties ?? {})) {
      // In draft 7 a reference hides whatever stands beside it.
      const own = isSchema(property) && !property.$ref ? property : { allOf: [property] };
      Object.assign(node.properties ?? {}, {
        [key]: Object.assign(own, { description: descriptionAt([...path, key], table) }),
      });
    }
  }
  if (kind === "case") for (const [node] of parts) if (node !== root) allowPlaceholders(node);
  const { $schema, ...rest } = root;
  return { $schema, title: `Standin ${kind}`, description: table[`${kind}.`], ...rest };
}
