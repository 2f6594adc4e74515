import type { Conversation } from "standin/trace";
import { type Demands, effortOf, jsonFormat, toolChoice } from "../../codec/demands.ts";
import { asObject } from "../../json.ts";
import { allowedCompaction } from "./compaction.ts";

const THINKS_UNASKED = /claude-(mythos-preview|[a-z]+-[5-9]\b)/;
const OMITS_UNASKED = /claude-(mythos-preview|[a-z]+-(4-[7-9]|[5-9])\b)/;

function reasoningOf({ model, options }: Conversation): Demands["reasoning"] {
  const { type, display } = asObject(options.thinking);
  if (type ? type !== "enabled" && type !== "adaptive" : !THINKS_UNASKED.test(model)) return "none";
  return (display ? display !== "summarized" : OMITS_UNASKED.test(model)) ? "omitted" : "shown";
}

const SERVER_TOOLS = [
  { name: "web_search", input: '{"query":"the latest news"}' },
  { name: "web_fetch", input: '{"url":"https://example.com/"}' },
  { name: "code_execution", input: '{"code":"pass"}' },
];

/** A tool of the request that the provider runs itself, with arguments for it. */
export function serverToolOf({ tools }: Conversation): (typeof SERVER_TOOLS)[number] | undefined {
  return SERVER_TOOLS.find((known) => tools.some(({ name, parameters }) => name === known.name && !parameters));
}

function waitToolOf({ tools, messages }: Conversation): string | undefined {
  const tool = tools.find(({ name, parameters }) => name === "wait" && !parameters);
  if (!tool) return undefined;
  const results = messages.flatMap(({ parts }) => parts.filter((part) => part.type === "result"));
  const latest = new Map(results.map(({ id, running }) => [id, running]));
  return [...latest.values()].some(Boolean) ? tool.name : undefined;
}

export function demandsOf(conversation: Conversation): Demands {
  const { tool_choice: choice, output_config: output, output_format: olderFormat } = conversation.options;
  const reasoning = reasoningOf(conversation);
  return {
    reasoning,
    // Without thinking, `effort` only says how long the answer is.
    effort: effortOf(asObject(output).effort, reasoning !== "none"),
    ...toolChoice(choice),
    json: jsonFormat(asObject(output).format ?? olderFormat),
    singleCall: asObject(choice).disable_parallel_tool_use === true,
    hidesReasoning: true,
    compaction: allowedCompaction(conversation.options),
    pauses: serverToolOf(conversation) !== undefined,
    waitTool: waitToolOf(conversation),
  };
}
