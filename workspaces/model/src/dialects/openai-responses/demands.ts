import type { Conversation } from "standin/trace";
import { type Demands, effortOf, jsonFormat, toolChoice } from "../../codec/demands.ts";
import { asObject } from "../../json.ts";

const NEVER_REASONS = /^(ft:)?(gpt-[34]|chatgpt-)/;
const REASONS_ONLY_IF_ASKED = /^gpt-5\.1(-\d|$)/;

/** The item and its `encrypted_content` come unasked. Its summary does not. */
function reasoningOf({ model, options }: Conversation): Demands["reasoning"] {
  const { effort, summary, generate_summary: olderSummary } = asObject(options.reasoning);
  if (NEVER_REASONS.test(model) || (effort ? effort === "none" : REASONS_ONLY_IF_ASKED.test(model))) return "none";
  return (summary ?? olderSummary) ? "shown" : "omitted";
}

export function demandsOf(conversation: Conversation): Demands {
  const { options } = conversation;
  return {
    reasoning: reasoningOf(conversation),
    effort: effortOf(asObject(options.reasoning).effort),
    ...toolChoice(options.tool_choice),
    json: jsonFormat(asObject(options.text).format),
    singleCall: options.parallel_tool_calls === false,
  };
}
