import { messageOf } from "../errors.ts";
import { parseObject } from "../json.ts";
import { type Message, resultFor, type ToolCall } from "../model/messages.ts";
import { requestReply } from "../model/request.ts";
import { withRetries } from "../model/retry.ts";
import { violations } from "../schema.ts";
import { addMessage, type Session } from "../session/store.ts";
import type { Settings } from "../settings/settings.ts";
import { TOOLS } from "../tools/index.ts";

export async function runPrompt(prompt: string, session: Session, settings: Settings): Promise<string> {
  const { signal } = new AbortController();
  const system: Message = { role: "system", content: `You are a coding agent working in ${settings.workspace}.` };
  addMessage(session, { role: "user", content: prompt });
  for (let turn = 0; turn < settings.maxTurns; turn++) {
    const question = { messages: [system, ...session.messages], tools: TOOLS };
    const attempt = () => requestReply(question, settings, signal);
    const { text, calls } = await withRetries(attempt, settings, signal, console.error);
    addMessage(session, { role: "assistant", content: text || null, tool_calls: calls.length ? calls : undefined });
    if (calls.length === 0) return text;
    for (const call of calls) {
      const result = await runCall(call, settings).catch((error) => `Error: ${messageOf(error)}`);
      addMessage(session, resultFor(call, result));
    }
  }
  throw new Error("stopped at the turn limit");
}

async function runCall(call: ToolCall, settings: Settings): Promise<string> {
  const tool = TOOLS.find(({ name }) => name === call.function.name);
  if (!tool) throw new Error(`unknown tool ${call.function.name}`);
  const args = parseObject(call.function.arguments);
  if (!args) throw new Error("the arguments are not a JSON object");
  const problems = violations(tool.parameters, args);
  if (problems.length > 0) throw new Error(problems.join("; "));
  if (tool.changesThings && settings.approval !== "all") throw new Error("permission denied");
  return tool.run(args, settings);
}
