import { asObject, asObjects, isObject, type JsonObject } from "../json.ts";

/** A schema and every schema inside it. Property names and example values are never taken for keywords. */
export function* schemasIn(schema: unknown, path: string): Iterable<[schema: JsonObject, path: string]> {
  if (!isObject(schema)) return;
  yield [schema, path];
  yield* schemasIn(schema.items, `${path}.items`);
  for (const key of ["properties", "$defs", "definitions"]) {
    for (const [name, inner] of Object.entries(asObject(schema[key])))
      yield* schemasIn(inner, `${path}.${key}.${name}`);
  }
  for (const key of ["anyOf", "any_of", "oneOf", "allOf"]) {
    for (const [index, inner] of asObjects(schema[key]).entries()) yield* schemasIn(inner, `${path}.${key}[${index}]`);
  }
}
