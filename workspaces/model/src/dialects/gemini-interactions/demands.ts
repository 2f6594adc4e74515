import type { Conversation } from "standin/trace";
import { type Demands, effortOf } from "../../codec/demands.ts";
import { asObject, asObjects, type JsonObject } from "../../json.ts";

const JSON_TYPE = "application/json";

/** In the older spelling the format is the schema itself, and the media type stands beside it. */
function jsonOf({ response_format, response_mime_type }: JsonObject): Demands["json"] {
  const formats = asObjects([response_format].flat());
  const text = formats.find(({ type }) => type === "text");
  if ((text?.mime_type ?? response_mime_type) === JSON_TYPE) return { schema: text ? text.schema : formats[0] };
  const schema = formats.find(({ type }) => type === "object" || type === "array");
  return schema && { schema };
}

export function demandsOf({ options }: Conversation): Demands {
  const {
    thinking_summaries: summaries,
    thinking_level: level,
    tool_choice: choice,
  } = asObject(options.generation_config);
  const { mode = choice, tools } = asObject(asObject(choice).allowed_tools);
  return {
    reasoning: summaries === "auto" ? "shown" : "omitted",
    effort: effortOf(level),
    calls: mode === "any" ? "required" : mode === "none" ? "none" : "free",
    among: Array.isArray(tools) && tools.length > 0 ? tools.map(String) : undefined,
    json: jsonOf(options),
  };
}
