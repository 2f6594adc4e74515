import { asObject, asObjects, isObject, type JsonObject } from "../json.ts";

// A strict schema has no optional arguments. It requires them all, and lets those be null that may be left out.

/** A schema, and those that it offers as alternatives or points to. */
function formsOf(schema: unknown, root: JsonObject, seen = new Set<unknown>()): JsonObject[] {
  if (!isObject(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const [, shelf, name] = /^#\/(\$defs|definitions)\/(.+)$/.exec(String(schema.$ref)) ?? [];
  const others = [...asObjects(schema.anyOf), ...asObjects(schema.oneOf), shelf && name && asObject(root[shelf])[name]];
  return [schema, ...others.flatMap((other) => formsOf(other, root, seen))];
}

/** The keys that an object's schema requires, and lets be null. */
export function nullableKeys(schema: JsonObject, root = schema): string[] {
  const takesNull = ({ type, nullable }: JsonObject): boolean => nullable === true || [type].flat().includes("null");
  const required = Array.isArray(schema.required) ? schema.required.map(String) : [];
  return required.filter((key) => formsOf(asObject(schema.properties)[key], root).some(takesNull));
}

/** The arguments as a model would write them: with null for each such key that they leave out, at any depth. */
export function withNulls(value: unknown, root: JsonObject, schema: unknown = root): unknown {
  const forms = formsOf(schema, root);
  if (Array.isArray(value))
    return value.map((item) => withNulls(item, root, forms.find(({ items }) => items)?.items ?? {}));
  if (!isObject(value)) return value;
  const [form, rival] = forms.filter(({ properties }) => isObject(properties));
  if (!form || rival) return value;
  const given = Object.entries(value).map(([key, inner]) => [
    key,
    withNulls(inner, root, asObject(form.properties)[key] ?? {}),
  ]);
  const absent = nullableKeys(form, root).filter((key) => !Object.hasOwn(value, key));
  return Object.fromEntries([...given, ...absent.map((key) => [key, null])]);
}
