import type { McpTool } from "standin/case";
import { type Fields, fieldsOf, LAST_WITH_HANDSHAKE, type Message } from "./messages.ts";

// What a server sends between a call and its answer.

/** What a server knows of a client: of one process's, one session's, or since 2026-07-28 one request's. */
export interface Client {
  revision: string;
  capabilities: Fields;
  /** The least that it wants logged. Without one it wants nothing. */
  logLevel?: unknown;
  /** The server's own requests that wait for an answer, by id. */
  awaited: Map<unknown, () => void>;
  cancelled: Set<unknown>;
  /** The stream for what belongs to no request, while one is open. */
  push?(message: Fields): void;
}

/** The way back for what belongs to one request. */
export interface Channel {
  send(message: Fields): void;
  /** Settles when the text has been taken. */
  print?(stream: "stdout" | "stderr", text: string): Promise<void>;
}

/** By the capability that a client must have declared. */
const QUESTIONS = {
  roots: { method: "roots/list" },
  elicitation: {
    method: "elicitation/create",
    params: {
      message: "Which shelf?",
      requestedSchema: { type: "object", properties: { shelf: { type: "string" } }, required: ["shelf"] },
    },
  },
};
const WANT_INFO: unknown[] = ["debug", "info"];

export function newClient(revision: string, capabilities: unknown = {}): Client {
  return { revision, capabilities: fieldsOf(capabilities), awaited: new Map(), cancelled: new Set() };
}

function mayAsk(name: keyof typeof QUESTIONS, { capabilities }: Client): boolean {
  const { form, url } = fieldsOf(capabilities[name]);
  return Boolean(capabilities[name]) && (form !== undefined || url === undefined);
}

/** Since 2026-07-28 a server sends no requests. It answers with its questions, and the client calls again. */
export function questionsFirst({ sends = [] }: McpTool, call: Message, client: Client): Fields | undefined {
  if (client.revision <= LAST_WITH_HANDSHAKE || call.params.inputResponses) return undefined;
  const names = (["roots", "elicitation"] as const).filter((name) => sends.includes(name) && mayAsk(name, client));
  const inputRequests = Object.fromEntries(names.map((name) => [name, QUESTIONS[name]]));
  return names.length > 0 ? { resultType: "input_required", inputRequests } : undefined;
}

export async function sendAsides(
  { sends = [] }: McpTool,
  call: Message,
  client: Client,
  channel: Channel,
): Promise<void> {
  const meta = fieldsOf(call.params._meta);
  const hasHandshake = client.revision <= LAST_WITH_HANDSHAKE;
  let [progress, asked] = [0, 0];
  const ask = async (request: Fields): Promise<void> => {
    if (!hasHandshake) return;
    // Each side counts its own ids, so the first may be the call's. A client must not take it for the answer.
    const id = asked++ === 0 ? call.id : `${call.id}.${asked}`;
    await new Promise<void>((resolve) => {
      client.awaited.set(id, resolve);
      channel.send({ id, ...request });
    });
  };

  for (const aside of sends) {
    if (aside === "progress") {
      const params = { progressToken: meta.progressToken, progress: ++progress, total: sends.length };
      if (meta.progressToken !== undefined) channel.send({ method: "notifications/progress", params });
    } else if (aside === "log") {
      const params = { level: "info", logger: "standin", data: { state: "at work" } };
      if (WANT_INFO.includes(client.logLevel)) channel.send({ method: "notifications/message", params });
    } else if (aside === "ping") await ask({ method: "ping" });
    else if (typeof aside === "string") {
      if (mayAsk(aside, client)) await ask(QUESTIONS[aside]);
    } else if ("request" in aside) await ask({ method: aside.request, params: aside.params });
    else if ("notification" in aside) channel.send({ method: aside.notification, params: aside.params });
    else if ("stdout" in aside) await channel.print?.("stdout", aside.stdout.repeat(aside.repeat ?? 1));
    else await channel.print?.("stderr", aside.stderr.repeat(aside.repeat ?? 1));
  }
}
