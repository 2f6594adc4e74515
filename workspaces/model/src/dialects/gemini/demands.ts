import type { Conversation } from "standin/trace";
import { type Demands, effortOf } from "../../codec/demands.ts";
import { asObject, asString, type JsonObject } from "../../json.ts";
import { camel, camelObjects } from "./fields.ts";

const JSON_TYPE = /^application[/_]json$/i;

function fieldsOf(value: unknown): JsonObject {
  return camel(asObject(value));
}

function jsonOf({ responseMimeType, responseJsonSchema, responseSchema, responseFormat }: JsonObject): Demands["json"] {
  const formats = [
    { mimeType: responseMimeType, schema: responseJsonSchema ?? responseSchema },
    ...camelObjects(responseFormat).map(({ text }) => fieldsOf(text)),
  ];
  const format = formats.find(({ mimeType }) => JSON_TYPE.test(asString(mimeType)));
  return format && { schema: format.schema };
}

export function demandsOf({ options }: Conversation): Demands {
  const config = fieldsOf(options.generationConfig);
  const { includeThoughts, thinkingBudget, thinkingLevel } = fieldsOf(config.thinkingConfig);
  const { mode, allowedFunctionNames: names } = fieldsOf(fieldsOf(options.toolConfig).functionCallingConfig);
  const choice = asString(mode).toUpperCase();
  return {
    reasoning: includeThoughts === true && thinkingBudget !== 0 ? "shown" : "none",
    effort: effortOf(thinkingLevel, thinkingBudget),
    calls: choice === "ANY" ? "required" : choice === "NONE" ? "none" : "free",
    among: Array.isArray(names) && names.length > 0 ? names.map(String) : undefined,
    json: jsonOf(config),
    parsesArguments: true,
  };
}
