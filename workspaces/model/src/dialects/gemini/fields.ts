import { asObjects, isObject, type JsonObject, mapFields } from "../../json.ts";

/** The API takes each field in camel case or in snake case. Only the object's own keys are changed. */
export function camel(object: JsonObject): JsonObject {
  const rename = (key: string): string => key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [rename(key), value]));
}

/** The API takes a lone object for a list of one. */
export function repeated(value: unknown): unknown {
  return isObject(value) ? [value] : value;
}

export function camelObjects(value: unknown): JsonObject[] {
  return asObjects(repeated(value)).map(camel);
}

/** `parameters` spells JSON Schema's types in capitals. */
export function lowerCaseTypes(schema: unknown, key?: string): unknown {
  if (key === "type" && typeof schema === "string") return schema.toLowerCase();
  if (Array.isArray(schema)) return schema.map((inner) => lowerCaseTypes(inner));
  return isObject(schema) ? mapFields(schema, lowerCaseTypes) : schema;
}
