import { asObject, isObject } from "../json.ts";
import type { Schema } from "../schema.ts";

const HOLD_SCHEMAS = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"];
const HOLD_NAMED_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];

/** A server's schema, with what providers demand and JSON Schema does not. */
export function offeredSchema(inputSchema: unknown): Schema {
  const schema = asObject(withItems(inputSchema));
  return { ...schema, properties: asObject(schema.properties) as Schema["properties"], type: "object" };
}

/** Only keywords that hold schemas are followed, so defaults and examples stay as they are. */
function withItems(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withItems);
  if (!isObject(schema)) return schema;
  const copy = { ...schema };
  for (const key of HOLD_SCHEMAS) if (key in copy) copy[key] = withItems(copy[key]);
  for (const key of HOLD_NAMED_SCHEMAS) {
    const named = copy[key];
    if (isObject(named))
      copy[key] = Object.fromEntries(Object.entries(named).map(([name, it]) => [name, withItems(it)]));
  }
  if ([copy.type].flat().includes("array")) copy.items ??= {};
  return copy;
}
