import { setImmediate as nextTick } from "node:timers/promises";
import type { Reply } from "../model/messages.ts";
import { type Question, requestReply } from "../model/request.ts";
import { withRetries } from "../model/retry.ts";
import type { Agent } from "./agent.ts";

/** Every request goes through here, so that all are retried and all are paid for. */
export async function askModel({ settings, signal, meter, notify }: Agent, question: Question): Promise<Reply> {
  const reply = await withRetries(() => requestReply(question, settings, signal), settings, signal, notify);
  meter.input += reply.usage.input;
  meter.output += reply.usage.output;
  // A signal that came together with the reply must be seen before the reply is acted on.
  await nextTick();
  signal.throwIfAborted();
  return reply;
}
