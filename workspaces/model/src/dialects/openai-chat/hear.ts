import type { Finish } from "standin/case";
import type { Call } from "standin/trace";
import type { Heard } from "../../codec/codec.ts";
import { asCount, asObject, asObjects, asString, isObject, type JsonObject } from "../../json.ts";

const FINISHES = new Map<string, Finish>([
  ["length", "length"],
  ["tool_calls", "tool-calls"],
  ["function_call", "tool-calls"],
  ["content_filter", "filtered"],
]);

function addToCall(calls: Call[], byIndex: Map<unknown, Call>, part: JsonObject): void {
  const id = asString(part.id);
  const payload = asObject(part.function ?? part.custom);
  let call = byIndex.get(part.index);
  // Some servers give every call the same index, or none.
  if (!call || (id && call.id && id !== call.id)) {
    call = { id: "", name: "", arguments: "", ...(isObject(part.custom) && { freeform: true }) };
    byIndex.set(part.index, call);
    calls.push(call);
  }
  call.id ||= id;
  call.name ||= asString(payload.name);
  const text = payload.arguments ?? payload.input;
  call.arguments += isObject(text) ? JSON.stringify(text) : asString(text);
}

export function hear(frames: JsonObject[]): Heard {
  const heard: Heard = { think: "", say: "", calls: [], usage: {} };
  const byIndex = new Map<unknown, Call>();
  for (const frame of frames) {
    const choice = asObjects(frame.choices).find(({ index }) => !index) ?? {};
    const message = asObject(choice.delta ?? choice.message);
    heard.think += asString(message.reasoning_content ?? message.reasoning);
    heard.say += asString(message.content) + asString(message.refusal);
    const parts = message.function_call ? [{ function: message.function_call }] : asObjects(message.tool_calls);
    for (const [index, part] of parts.entries()) {
      addToCall(heard.calls, byIndex, choice.delta ? part : { ...part, index });
    }
    const reason = asString(choice.finish_reason);
    if (reason) heard.finish = FINISHES.get(reason) ?? "stop";
    if (!isObject(frame.usage)) continue;
    const { prompt_tokens, completion_tokens, prompt_tokens_details, prompt_cache_hit_tokens } = frame.usage;
    const cached = asCount(asObject(prompt_tokens_details).cached_tokens ?? prompt_cache_hit_tokens);
    const [input, output] = [asCount(prompt_tokens), asCount(completion_tokens)];
    // Some servers count reasoning in the total alone.
    const rest = input ? (asCount(frame.usage.total_tokens) ?? 0) - input : 0;
    heard.usage = { input, cached, output: rest > (output ?? 0) ? rest : output };
  }
  return heard;
}
