import type { Conversation } from "standin/trace";
import { type Demands, effortOf, jsonFormat, toolChoice } from "../../codec/demands.ts";
import { asObject, asObjects } from "../../json.ts";

/** OpenAI sends no reasoning on this API. The servers that copy the API send that of their models unasked. */
const OPENAI_MODEL = /^(ft:)?(gpt-(?!oss)|chatgpt-|o\d)/;

function reasoningOf({ model, options }: Conversation): Pick<Demands, "reasoning" | "effort"> {
  const {
    effort: level = options.reasoning_effort,
    enabled,
    exclude,
    max_tokens: budget,
  } = asObject(options.reasoning);
  const effort = effortOf(level, enabled, budget, asObject(options.thinking).type, options.enable_thinking);
  return { effort, reasoning: OPENAI_MODEL.test(model) || effort === "none" || exclude === true ? "none" : "shown" };
}

/** A client that offers `functions` alone reads one `function_call`, and knows nothing of `tool_calls`. */
export function offersFunctions({ tools, options }: Conversation): boolean {
  return tools.length > 0 && tools.length === asObjects(options.functions).length;
}

export function demandsOf(conversation: Conversation): Demands {
  const { options } = conversation;
  const idless = offersFunctions(conversation);
  return {
    ...reasoningOf(conversation),
    ...toolChoice(options.tool_choice ?? options.function_call),
    json: jsonFormat(options.response_format),
    singleCall: idless || options.parallel_tool_calls === false,
    idless,
    readsChoices: true,
  };
}
