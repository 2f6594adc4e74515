import type { Dialect } from "standin/trace";
import { asObject, asObjects, asString, isObject, type JsonObject, Malformed, without } from "../json.ts";

// A provider that searches, fetches or runs code for a request would be a second way out of the sandbox.

/** Fields that switch on a provider's own tools, or that name something stored there which may hold some. */
const PROVIDER_FIELD = /search|^(plugins|mcp_servers|container|prompt|cached_?content)$/i;
/** The kinds of tool that the harness runs. A kind that is not known here is taken to be the provider's. */
const OWN_TOOL = /^(function|custom|namespace|local_shell|apply_patch|(bash|text_editor|computer|memory)_\d+)$/;
/** Where a request keeps its messages, and they their parts. */
const HOLDS_PARTS = /^(system|messages|output|contents?|parts|source|file|file_?data|function_?response)$/i;
const ADDRESS_FIELD = /^(url|\w+_url|file_?uri|file_data)$/i;

function isOwnTool({ type, execution, environment }: JsonObject): boolean {
  if (type === "tool_search") return execution === "client";
  if (type === "shell") return asObject(environment).type === "local";
  return OWN_TOOL.test(asString(type ?? "custom"));
}

function ownTools(tools: unknown, dialect: Dialect): JsonObject[] {
  const offered = asObjects([tools].flat());
  if (dialect !== "gemini") return offered.filter(isOwnTool);
  return offered
    .map((tool) => Object.entries(tool).filter(([name]) => /^function_?declarations$/i.test(name)))
    .flatMap((declarations) => (declarations.length > 0 ? [Object.fromEntries(declarations)] : []));
}

/** Only parts are looked at: an address in text, or in the arguments of a call, is fetched by nobody. */
function pointsOutside(part: JsonObject): boolean {
  const isAddress = (value: unknown): boolean => /^\s*(?!data:)[a-z][\w+.-]*:/i.test(asString(value));
  // An `input` is a list of messages, or else the arguments of a call.
  const inner = Object.entries(part).flatMap(([name, value]) =>
    asObjects(HOLDS_PARTS.test(name) ? [value].flat() : name === "input" && value),
  );
  const fields = Object.entries(part).filter(([name]) => ADDRESS_FIELD.test(name));
  return fields.some(([, value]) => isAddress(isObject(value) ? value.url : value)) || inner.some(pointsOutside);
}

/** The body without the provider's tools. Throws `Malformed` if it makes no sense without the provider's reach. */
export function confined(given: JsonObject, dialect: Dialect): JsonObject {
  if (pointsOutside(given)) throw new Malformed("it gives a file by its address, which the provider would fetch");
  const body = without(given, ...Object.keys(given).filter((name) => PROVIDER_FIELD.test(name)));
  // In the Responses dialect an item of the input can add tools.
  if (Array.isArray(body.input)) {
    body.input = body.input.map((item) =>
      isObject(item) && item.tools ? { ...item, tools: ownTools(item.tools, dialect) } : item,
    );
  }
  if (!body.tools) return body;
  const tools = ownTools(body.tools, dialect);
  const offersAny = asObjects([body.tools].flat()).some((tool) => Object.keys(tool).length > 0);
  // This is how a harness searches the web. Without the tool, the model would make the results up.
  if (tools.length === 0 && offersAny) throw new Malformed("its only tools are ones that the provider runs");
  return { ...body, tools };
}
