import { realpathSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { messageOf, UsageError } from "../../errors.ts";
import { asList, asObject, asText, type JsonObject } from "../../json.ts";
import type { Session } from "../../session/session.ts";
import { openSession } from "../../session/store.ts";
import type { Arguments } from "../../settings/arguments.ts";
import { loadSettings } from "../../settings/load.ts";
import { type McpServer, type Settings, VERSION } from "../../settings/settings.ts";
import { CODES, openPeer, RpcError } from "./peer.ts";
import { openThread, type Thread } from "./thread.ts";

const GREETING = {
  protocolVersion: 1,
  agentInfo: { name: "agent", version: VERSION },
  agentCapabilities: { loadSession: true, promptCapabilities: { image: true } },
  authMethods: [],
};

/** Serves an editor over the Agent Client Protocol, until it leaves. */
export async function serveAcp(given: Arguments): Promise<void> {
  if (given.prompt || given.continue || given.resume || given.fork || given.sessionId) {
    throw new UsageError("with --acp the client gives the prompts and chooses the session");
  }
  // The first session may move the process.
  const trajectory = given.trajectory && resolve(given.trajectory);
  const args = { ...given, configFiles: given.configFiles?.map((path) => resolve(path)) };
  let settings = loadSettings(args);
  const peer = openPeer();
  const threads = new Map<string, Thread>();
  let offered: JsonObject = {};

  function enter(cwd: string): void {
    if (!isAbsolute(cwd)) throw new RpcError(CODES.params, "cwd must be an absolute path");
    if (realpathSync(cwd) === settings.workspace) return;
    if (threads.size > 0) throw new RpcError(CODES.params, `this process works in ${settings.workspace}`);
    process.chdir(cwd);
    settings = loadSettings(args);
  }

  async function open(session: Session, { mcpServers }: JsonObject): Promise<Thread> {
    const own = { ...settings, mcpServers: { ...settings.mcpServers, ...serversOf(mcpServers) } };
    const thread = await openThread(own, session, { peer, offered, trajectory });
    threads.set(session.id, thread);
    return thread;
  }

  function threadOf({ sessionId }: JsonObject): Thread {
    const thread = threads.get(asText(sessionId));
    if (!thread) throw new RpcError(CODES.notFound, `the session ${sessionId} is not open`);
    return thread;
  }

  await peer.serve({
    initialize({ clientCapabilities }) {
      offered = asObject(clientCapabilities);
      return GREETING;
    },
    async "session/new"(params) {
      enter(asText(params.cwd));
      const session = openSession(settings, {});
      await open(session, params);
      return { sessionId: session.id };
    },
    async "session/load"(params) {
      enter(asText(params.cwd));
      const id = asText(params.sessionId);
      const thread = threads.get(id) ?? (await open(savedSession(id, settings), params));
      thread.replay();
      return {};
    },
    "session/prompt": (params) => threadOf(params).prompt(textOf(params.prompt), imagesOf(params.prompt)),
    "session/cancel": (params) => void threadOf(params).cancel(),
  });
}

function savedSession(id: string, settings: Settings): Session {
  if (!id) throw new RpcError(CODES.params, "sessionId is missing");
  try {
    return openSession(settings, { resume: id });
  } catch (error) {
    throw new RpcError(CODES.notFound, messageOf(error));
  }
}

function serversOf(given: unknown): Record<string, McpServer> {
  const servers = asList(given)
    .map(asObject)
    .map(({ name, command, args, env }) => {
      const variables = asList(env)
        .map(asObject)
        .map((variable) => [variable.name, variable.value]);
      return [name, { command: asText(command), args: asList(args).map(asText), env: Object.fromEntries(variables) }];
    });
  return Object.fromEntries(servers);
}

function imagesOf(prompt: unknown): Buffer[] {
  const blocks = asList(prompt).map(asObject);
  return blocks.flatMap(({ type, data }) => (type === "image" ? [Buffer.from(asText(data), "base64")] : []));
}

/** A link to a resource stands as its address. */
function textOf(prompt: unknown): string {
  const text = asList(prompt)
    .filter((block) => asObject(block).type !== "image")
    .map((block) => asText(asObject(block).text ?? asObject(block).uri))
    .join("\n");
  if (!text.trim()) throw new RpcError(CODES.params, "the prompt is blank");
  return text;
}
