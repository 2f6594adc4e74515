// Just enough of the Agent Client Protocol to be given prompts, so that a conversation fails on merit.

type Request = { id?: unknown; method?: string; params?: { prompt?: { text: string }[] } };

const sessionId = "session";
const RESULTS: Record<string, object> = {
  initialize: { protocolVersion: 1, agentCapabilities: { loadSession: true, promptCapabilities: { image: true } } },
  "session/new": { sessionId },
};

function send(message: object): void {
  console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
}

export async function serveAcp(answer: (prompt: string) => Promise<string>): Promise<void> {
  let isCancelled = false;
  const prompt = async ({ params }: Request): Promise<object> => {
    isCancelled = false;
    const text = await answer(params?.prompt?.[0]?.text ?? "");
    const update = { sessionUpdate: "agent_message_chunk", content: { type: "text", text } };
    if (text) send({ method: "session/update", params: { sessionId, update } });
    return { stopReason: isCancelled ? "cancelled" : "end_turn" };
  };
  for await (const line of console) {
    const request: Request = JSON.parse(line || "{}");
    const { id, method = "" } = request;
    if (method === "session/cancel") isCancelled = true;
    if (id === undefined) continue;
    Promise.resolve(method === "session/prompt" ? prompt(request) : (RESULTS[method] ?? {})).then(
      (result) => send({ id, result }),
      (error: Error) => send({ id, error: { code: -32603, message: error.message } }),
    );
  }
}
