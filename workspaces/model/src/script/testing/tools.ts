/** From a signature such as `read(path, limit?:integer)`. `schemas` replaces those of single arguments. */
export function tool(signature, description = "", schemas = {}) {
  const [, name, list] = /^(.*)\((.*)\)$/.exec(signature);
  const written = list ? list.split(", ").map((argument) => /^(\w+)(\?)?(?::(\w+))?$/.exec(argument)) : [];
  const properties = Object.fromEntries(written.map(([, key, , type = "string"]) => [key, schemas[key] ?? { type }]));
  const required = written.flatMap(([, key, optional]) => (optional ? [] : [key]));
  return { name, description, parameters: { type: "object", properties, required } };
}
