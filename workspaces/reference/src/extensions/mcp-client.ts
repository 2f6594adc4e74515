import { asObject, asText, type JsonObject, parseObject } from "../json.ts";
import { lines } from "../model/events.ts";
import { type McpServer, VERSION } from "../settings/settings.ts";
import { childEnvironment, endProcesses, track } from "../shell/processes.ts";

export type Connection = {
  isOpen(): boolean;
  request(method: string, params: JsonObject, timeoutMs: number, signal: AbortSignal): Promise<JsonObject>;
};

const METHOD_NOT_FOUND = { code: -32601, message: "Method not found" };

/** Starts a server and shakes hands with it: JSON-RPC, one message a line, over its stdin and stdout. */
export async function connect(server: McpServer, timeoutMs: number, signal: AbortSignal): Promise<Connection> {
  const env = { ...childEnvironment(), ...server.env };
  const child = track(
    Bun.spawn([server.command, ...(server.args ?? [])], { env, stdio: ["pipe", "pipe", "ignore"], detached: true }),
  );
  const waiting = new Map<unknown, (response: JsonObject) => void>();
  let isOpen = true;
  let lastId = 0;

  function close(): void {
    isOpen = false;
    endProcesses(child);
    for (const settle of waiting.values()) settle(failure("the server exited"));
  }

  async function send(message: JsonObject): Promise<void> {
    try {
      await child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
      await child.stdin.flush();
    } catch {
      close();
    }
  }

  async function listen(): Promise<void> {
    for await (const line of lines(child.stdout)) {
      const message = parseObject(line) ?? {};
      const { id, method } = message;
      if (!method) waiting.get(id)?.(message);
      else if (id !== undefined) send(method === "ping" ? { id, result: {} } : { id, error: METHOD_NOT_FOUND });
    }
  }

  const request: Connection["request"] = async (method, params, timeoutMs, signal) => {
    signal.throwIfAborted();
    if (!isOpen) throw new Error("the server exited");
    const id = ++lastId;
    const { promise, resolve } = Promise.withResolvers<JsonObject>();
    const giveUp = (): void => {
      send({ method: "notifications/cancelled", params: { requestId: id } });
      resolve(failure(`${method} timed out after ${timeoutMs} ms`));
    };
    const timer = setTimeout(giveUp, timeoutMs);
    signal.addEventListener("abort", giveUp);
    waiting.set(id, resolve);
    send({ id, method, params });

    const response = await promise;
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
    waiting.delete(id);
    signal.throwIfAborted();
    if (response.error) throw new Error(asText(asObject(response.error).message) || "the server reported an error");
    return asObject(response.result);
  };

  listen().then(close, close);
  // A child of the server could hold its output open for ever.
  child.exited.then(() => endProcesses(child));
  try {
    const clientInfo = { name: "agent", version: VERSION };
    await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo }, timeoutMs, signal);
  } catch (error) {
    close();
    throw error;
  }
  await send({ method: "notifications/initialized" });
  return { isOpen: () => isOpen, request };
}

function failure(message: string): JsonObject {
  return { error: { message } };
}
