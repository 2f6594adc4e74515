import type { Agent } from "../agent/agent.ts";
import { enforceLimits, repetitionGuard } from "../agent/limits.ts";
import { runHooks } from "../extensions/hooks.ts";
import type { ImagePart, Reply } from "../model/messages.ts";
import { addMessage, record } from "../session/session.ts";
import { runCalls } from "./calls.ts";
import { admitCalls, type Call } from "./intake.ts";
import { replySource } from "./replies.ts";

const MOST_STOP_OBJECTIONS = 5;

/** Asks the model and runs its calls until it answers without any. Returns that answer. */
export async function runLoop(agent: Agent, prompt: string, images: ImagePart[] = []): Promise<string> {
  const { session, meter, settings } = agent;
  const nextReply = replySource(agent, prompt);
  const guardRepetition = repetitionGuard();
  let calls: Call[] = [];
  let objections = 0;

  addMessage(session, { role: "user", content: prompt });
  if (images.length > 0) addMessage(session, { role: "user", content: images });
  while (true) {
    enforceLimits(meter, settings);
    const reply = await nextReply();
    meter.turns++;
    if (reply.finish === "content_filter") throw new Error("the provider's content filter withheld the reply");

    calls = admitCalls(reply, session.messages, calls);
    saveReply(agent, reply, calls);
    if (calls.length > 0) {
      const results = await runCalls(agent, calls);
      guardRepetition([reply.calls.map((call) => call.function), results]);
      continue;
    }

    if (reply.finish === "length") throw new Error(`the answer was cut off by the output limit:\n${reply.text}`);
    if (session.parent) return reply.text;
    const { objection } = await runHooks(agent, "Stop", { stop_hook_active: objections > 0 });
    if (!objection) return reply.text;
    if (++objections > MOST_STOP_OBJECTIONS) throw new Error(`a Stop hook keeps objecting: ${objection}`);
    addMessage(session, { role: "user", content: `A hook asks you to go on: ${objection}` });
  }
}

function saveReply(agent: Agent, { text, reasoning, usage }: Reply, calls: Call[]): void {
  const content = text.trim() ? text : null;
  const tool_calls = calls.length > 0 ? calls.map((call) => call.stored) : undefined;
  const tokens = usage.input + usage.output;
  record(agent.session, { type: "message", message: { role: "assistant", content, tool_calls }, tokens });
  if (reasoning) agent.showReasoning?.(reasoning);
  agent.emit({ type: "reply", text, usage });
}
