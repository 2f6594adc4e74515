import type { IncomingMessage, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import type { McpServer } from "standin/case";
import { type Client, newClient } from "./asides.ts";
import { openReply, type Reply } from "./http-reply.ts";
import { CODES, failure, fieldsOf, type Message, readMessage, statedRevision } from "./messages.ts";
import { openResponder } from "./responder.ts";

// One scripted server over Streamable HTTP. It refuses what the protocol tells a server to refuse, and no more.

export type Endpoint = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
type Refusal = [status: number, code: number, reason: string];

const FIRST_OVER_HTTP = "2025-03-26";
const SESSION = "mcp-session-id";
const REVISION = "mcp-protocol-version";

/** Since 2026-07-28 these errors have a status of their own. */
const STATUS_OF_CODE = new Map<unknown, number>([
  [CODES.revision, 400],
  [CODES.method, 404],
]);

function headerRefusal({ headers }: IncomingMessage, message: Message): Refusal | undefined {
  const wrong = [
    headers[REVISION] !== statedRevision(message) && "MCP-Protocol-Version",
    headers["mcp-method"] !== message.method && "Mcp-Method",
    message.method === "tools/call" && !headers["mcp-name"] && "Mcp-Name",
  ].find(Boolean);
  return wrong ? [400, CODES.headers, `Header mismatch: ${wrong} does not match the body`] : undefined;
}

export function openEndpoint(script: McpServer, append: (file: string, line: string) => void): Endpoint {
  const given = typeof script.http === "object" ? script.http : { replies: script.http ?? "events" };
  const { replies, sessions: hasSessions = true, get = replies === "json" ? 405 : 200 } = given;
  const sessions = new Map<unknown, Client>();
  const anyone = newClient(FIRST_OVER_HTTP);
  const open = new Set<ServerResponse>();
  const standing = new Set<ServerResponse>();
  let [begun, isDown] = [0, script.start === "exit"];

  const responder = openResponder(script, {
    append,
    expireSessions() {
      sessions.clear();
      for (const stream of standing) stream.end();
    },
  });

  /** The client of a request that follows a handshake. */
  function clientOf({ headers }: IncomingMessage): Client | Refusal {
    const [id, revision] = [headers[SESSION], headers[REVISION]];
    if (hasSessions && id === undefined) return [400, CODES.transport, "Bad Request: no session id"];
    const client = hasSessions ? sessions.get(id) : anyone;
    if (!client) return [404, CODES.transport, "Session not found"];
    const isSpoken = revision === undefined || responder.revisions.includes(String(revision));
    return isSpoken ? client : [400, CODES.transport, `Bad Request: unsupported protocol version ${revision}`];
  }

  function senderOf(request: IncomingMessage, response: ServerResponse, message: Message): Client | Refusal {
    const isRequest = message.id !== undefined && message.method !== undefined;
    if (responder.isStateless(message)) return (isRequest && headerRefusal(request, message)) || newClient("");
    if (message.method !== "initialize") return clientOf(request);
    if (!hasSessions) return anyone;
    const [id, client] = [`session-${++begun}`, newClient(FIRST_OVER_HTTP)];
    sessions.set(id, client);
    response.setHeader(SESSION, id);
    return client;
  }

  function plainly(response: ServerResponse, status: number, body = "", headers = {}): undefined {
    responder.note("server", { status });
    if (response.headersSent) response.end();
    else response.writeHead(status, headers).end(body);
  }

  async function post(request: IncomingMessage, response: ServerResponse, reply: Reply): Promise<Refusal | undefined> {
    const body = await readText(request).catch(() => "");
    const message = readMessage(body);
    responder.note("client", message?.whole ?? { unreadable: body });
    if (!message) return [400, CODES.parse, "Parse error"];
    const client = senderOf(request, response, message);
    if (Array.isArray(client)) return client;
    const outcome = await responder.respond(message, client, reply);
    const { id, method } = message;
    if (outcome === "exit") {
      isDown = true;
      for (const other of open) other.destroy();
    } else if (id === undefined || method === undefined) plainly(response, 202);
    else if (outcome === "drop") reply.drop();
    else if (outcome === "hang") return undefined;
    else if ("status" in outcome) plainly(response, outcome.status, outcome.body, outcome.headers);
    else {
      const status = responder.isStateless(message) ? STATUS_OF_CODE.get(fieldsOf(outcome.error).code) : 200;
      reply.end({ id, ...outcome }, status);
    }
  }

  function other(request: IncomingMessage, response: ServerResponse, reply: Reply): Refusal | undefined {
    const { method, headers } = request;
    responder.note("client", { http: method });
    if (method === "GET" && get !== 200) return plainly(response, get, "", { allow: "POST, DELETE" });
    if (method !== "GET" && method !== "DELETE") return plainly(response, 405, "", { allow: "GET, POST, DELETE" });
    const client = clientOf(request);
    if (Array.isArray(client)) return client;
    if (method === "DELETE") return plainly(response, sessions.delete(headers[SESSION]) ? 200 : 405);
    reply.begin();
    client.push = reply.send;
    standing.add(response);
    response.on("close", () => {
      standing.delete(response);
      if (client.push === reply.send) client.push = undefined;
    });
  }

  return async (request, response) => {
    if (isDown) return void response.destroy();
    open.add(response);
    response.on("close", () => open.delete(response));
    const reply = openReply(response, replies, (message) => responder.note("server", message));
    const refusal = await (request.method === "POST" ? post : other)(request, response, reply);
    if (refusal) reply.end({ id: null, ...failure(refusal[1], refusal[2]) }, refusal[0]);
  };
}
