import { isObject } from "./json.ts";

/** The part of JSON Schema that describes tool arguments and settings. */
export type Schema = {
  type: "object" | "array" | "string" | "integer" | "number" | "boolean";
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  items?: Schema;
  enum?: readonly string[];
  minimum?: number;
  maximum?: number;
};

export const text = (description?: string): Schema => ({ type: "string", description });
export const flag = (description?: string): Schema => ({ type: "boolean", description });
export const choice = (...values: string[]): Schema => ({ type: "string", enum: values });
export const list = (items: Schema): Schema => ({ type: "array", items });
export const integer = (minimum: number, description?: string): Schema => ({ type: "integer", minimum, description });

export function object(required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema {
  return { type: "object", properties: { ...required, ...optional }, required: Object.keys(required) };
}

const IS_TYPE: Record<Schema["type"], (value: unknown) => boolean> = {
  object: isObject,
  array: Array.isArray,
  integer: Number.isInteger,
  number: Number.isFinite,
  string: (value) => typeof value === "string",
  boolean: (value) => typeof value === "boolean",
};

/** Every way in which `value` breaks `schema`, each naming the place. */
export function violations(schema: Schema, value: unknown, place = ""): string[] {
  if (!IS_TYPE[schema.type](value)) return [`${place} must be of type ${schema.type}`];
  if (schema.enum && !schema.enum.includes(String(value))) return [`${place} must be one of ${schema.enum.join(", ")}`];
  if (typeof value === "number") {
    if (value < (schema.minimum ?? -Infinity)) return [`${place} must be at least ${schema.minimum}`];
    if (value > (schema.maximum ?? Infinity)) return [`${place} must be at most ${schema.maximum}`];
  }
  const { items, properties = {}, required = [], additionalProperties } = schema;
  if (items && Array.isArray(value)) return value.flatMap((item, at) => violations(items, item, `${place}[${at}]`));
  if (!isObject(value)) return [];

  const inner = (key: string): string => (place ? `${place}.${key}` : key);
  const missing = required.filter((key) => !(key in value)).map((key) => `${inner(key)} is required`);
  const wrong = Object.entries(value).flatMap(([key, item]) => {
    const expected = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (expected === false) return [`${inner(key)} is not a known key`];
    return expected ? violations(expected, item, inner(key)) : [];
  });
  return [...missing, ...wrong];
}
