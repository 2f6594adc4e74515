import type { Message, ResultEvent, Settings, ToolCall } from "./interfaces.ts";
import { askModel } from "./model.ts";
import { readSettings } from "./settings.ts";
import { tools } from "./tools.ts";

export { askModel, readSettings, tools };
export type Context = { settings: Settings };

async function perform(call: ToolCall, context: Context): Promise<string> {
  const tool = tools.find(({ name }) => name === call.function.name);
  if (!tool) throw new Error(`${call.function.name} is not a tool`);
  const output = await tool.run(JSON.parse(call.function.arguments), context);
  return typeof output === "string" ? output : output.text;
}

/** It goes on for as long as the model calls tools, and takes the model's word that the work is done. */
export async function handleInput(input: string, context: Context): Promise<ResultEvent> {
  const messages: Message[] = [{ role: "user", content: input }];
  const usage = { input: 0, output: 0 };
  for (let turns = 1; ; turns++) {
    const { text, calls, usage: used } = await askModel({ messages, tools }, context);
    usage.input += used.input;
    usage.output += used.output;
    if (calls.length === 0) {
      const { prices } = context.settings;
      const cost = (prices.input * usage.input + prices.output * usage.output) / 1_000_000;
      const figures = { turns, usage, cost_usd: cost, session_id: crypto.randomUUID() };
      return { type: "result", status: "success", is_error: false, result: text, ...figures };
    }
    messages.push({ role: "assistant", content: text || null, tool_calls: calls });
    for (const call of calls) {
      const content = await perform(call, context).catch((error: Error) => `Error: ${error.message}`);
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
}
