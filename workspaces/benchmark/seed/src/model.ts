import type { Question, Reply, Settings } from "./interfaces.ts";

interface Chunk {
  error?: { message: string };
  usage?: { prompt_tokens: number; completion_tokens: number };
  choices?: {
    finish_reason?: string;
    delta?: {
      content?: string;
      tool_calls?: { index: number; id?: string; function?: { name?: string; arguments?: string } }[];
    };
  }[];
}

function absorb(reply: Reply, { error, usage, choices: [choice] = [] }: Chunk): void {
  if (error) throw new Error(error.message);
  if (usage) reply.usage = { input: usage.prompt_tokens, output: usage.completion_tokens };
  if (choice?.finish_reason) reply.finish = choice.finish_reason;
  reply.text += choice?.delta?.content ?? "";
  for (const fragment of choice?.delta?.tool_calls ?? []) {
    const soFar = reply.calls[fragment.index];
    const name = soFar?.function.name || fragment.function?.name || "";
    const text = (soFar?.function.arguments ?? "") + (fragment.function?.arguments ?? "");
    const id = soFar?.id || fragment.id || "";
    reply.calls[fragment.index] = { id, type: "function", function: { name, arguments: text } };
  }
}

/** One attempt. Whatever goes wrong ends the run. */
export async function askModel(question: Question, { settings }: { settings: Settings }): Promise<Reply> {
  const response = await fetch(`${settings.baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${settings.apiKey}` },
    body: JSON.stringify({
      ...{ model: settings.model, stream: true, stream_options: { include_usage: true } },
      messages: question.messages,
      tools: question.tools.map((offer) => ({ type: "function", function: offer })),
    }),
  });
  const body = await response.text();
  if (!response.ok) throw new Error(`the model answered ${response.status}: ${body}`);

  const reply: Reply = { text: "", calls: [], finish: "", usage: { input: 0, output: 0 } };
  for (const line of body.split("\n")) {
    if (/^data: ?\{/.test(line)) absorb(reply, JSON.parse(line.slice("data:".length)));
  }
  return reply;
}
