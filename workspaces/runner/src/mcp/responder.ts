import type { McpServer, McpTool } from "standin/case";
import { milliseconds } from "standin/case/src/duration.ts";
import { type Channel, type Client, newClient, questionsFirst, sendAsides } from "./asides.ts";
import {
  CODES,
  type Fields,
  failure,
  fieldsOf,
  LAST_WITH_HANDSHAKE,
  META,
  type Message,
  REVISIONS,
  statedRevision,
} from "./messages.ts";
import { openShelf, resultOf } from "./tools.ts";

// A scripted MCP server, whatever carries its messages. The SDK's own server would refuse to misbehave.

type Answer = NonNullable<McpTool["answer"]>;
/** `hang` is also the outcome of a message that is owed no answer. */
export type Outcome = Answer | "exit" | "hang" | "drop";

export interface Responder {
  /** The revisions that it speaks, oldest first. */
  revisions: string[];
  /** Whether a message is served without a handshake. */
  isStateless(message: Message): boolean;
  respond(message: Message, client: Client, channel: Channel): Promise<Outcome>;
  /** Writes to the transcript. */
  note(from: "client" | "server", what: Fields): void;
}

interface Surroundings {
  append(file: string, line: string): void;
  expireSessions?(): void;
}

const SERVER_INFO = { name: "standin", version: "1.0.0" };
const LIST_CHANGED = "notifications/tools/list_changed";
const NOT_CACHED = { ttlMs: 0, cacheScope: "private" };

export function openResponder(script: McpServer, { append, expireSessions }: Surroundings): Responder {
  const { start, answers = {}, revision: newest = LAST_WITH_HANDSHAKE } = script;
  const shelf = openShelf(script);
  const revisions = REVISIONS.filter((revision) => revision <= newest);
  const withHandshake = revisions.filter((revision) => revision <= LAST_WITH_HANDSHAKE);
  const stateless = revisions.slice(withHandshake.length);
  const listChanged = shelf.all.some(({ adds, removes }) => adds ?? removes);
  const logs = shelf.all.some(({ sends }) => sends?.includes("log"));
  const capabilities = { tools: listChanged ? { listChanged } : {}, ...(logs && { logging: {} }) };
  const subscribers: (() => void)[] = [];
  let started: Promise<void> | undefined;

  const log = (line: string): void => void (script.log && append(script.log, line));
  const isStateless = (message: Message): boolean =>
    stateless.length > 0 && message.method !== "initialize" && statedRevision(message) !== undefined;
  const unknownMethod = (): Outcome => answers.other ?? failure(CODES.method, "Method not found");

  async function call(message: Message, client: Client, channel: Channel): Promise<Outcome> {
    const name = String(message.params.name);
    const tool = shelf.find(name);
    if (!tool) return failure(CODES.params, `no tool is named ${name}`);
    const questions = questionsFirst(tool, message, client);
    if (questions) return { result: questions };
    log(name);
    if (shelf.change(tool)) {
      for (const tell of subscribers) tell();
      if (!isStateless(message)) (client.push ?? channel.send)({ method: LIST_CHANGED });
    }
    await sendAsides(tool, message, client, channel);
    if (tool.delay) await Bun.sleep(milliseconds(tool.delay));
    if (tool.does === "exit" || tool.does === "hang" || tool.does === "drop") return tool.does;
    if (tool.does === "expire") expireSessions?.();
    return tool.answer ?? { result: resultOf(tool, message.params.arguments, client.revision) };
  }

  function afterHandshake(message: Message, client: Client, channel: Channel): Outcome | Promise<Outcome> {
    const { method, params } = message;
    if (method === "tools/call") return call(message, client, channel);
    if (method === "tools/list") return shelf.page(params.cursor);
    if (method === "ping") return { result: {} };
    if (method === "logging/setLevel" && logs) {
      client.logLevel = params.level;
      return { result: {} };
    }
    if (method !== "initialize") return unknownMethod();
    const revision = withHandshake.findLast((one) => one === params.protocolVersion) ?? withHandshake.at(-1);
    Object.assign(client, { revision, capabilities: fieldsOf(params.capabilities), logLevel: "info" });
    return { result: { protocolVersion: revision, capabilities, serverInfo: SERVER_INFO, ...script.greeting } };
  }

  function subscribe({ id, params }: Message, { cancelled }: Client, channel: Channel): Outcome {
    const _meta = { [`${META}subscriptionId`]: id };
    const isTold = listChanged && fieldsOf(params.notifications).toolsListChanged === true;
    const notifications = isTold ? { toolsListChanged: true } : {};
    channel.send({ method: "notifications/subscriptions/acknowledged", params: { _meta, notifications } });
    if (isTold) subscribers.push(() => cancelled.has(id) || channel.send({ method: LIST_CHANGED, params: { _meta } }));
    return "hang";
  }

  function withoutHandshake(message: Message, client: Client, channel: Channel): Outcome | Promise<Outcome> {
    const { method, params } = message;
    const [meta, requested] = [fieldsOf(params._meta), statedRevision(message)];
    const revision = stateless.find((one) => one === requested);
    if (!revision) return failure(CODES.revision, "Unsupported protocol version", { supported: revisions, requested });
    if (method === "server/discover")
      return { result: { supportedVersions: revisions.toReversed(), capabilities, ...script.greeting } };
    if (method === "subscriptions/listen") return subscribe(message, client, channel);
    if (method === "tools/list") return shelf.page(params.cursor);
    if (method !== "tools/call") return unknownMethod();
    const caller = { ...newClient(revision, meta[`${META}clientCapabilities`]), logLevel: meta[`${META}logLevel`] };
    return call(message, caller, channel);
  }

  /** Adds what each result has had since 2026-07-28, to a case's own too, which must serve either kind of client. */
  function completed(outcome: Outcome, method: string): Outcome {
    if (typeof outcome === "string" || !("result" in outcome) || fieldsOf(outcome.result) !== outcome.result)
      return outcome;
    const common = { resultType: "complete", _meta: { [`${META}serverInfo`]: SERVER_INFO } };
    return { result: { ...common, ...(method !== "tools/call" && NOT_CACHED), ...fieldsOf(outcome.result) } };
  }

  log("start");
  return {
    revisions,
    isStateless,
    note(from, what) {
      if (script.transcript) append(script.transcript, JSON.stringify({ from, ...what }));
    },
    async respond(message, client, channel) {
      const { id, method, params } = message;
      if (start === "exit" || start === "hang") return start;
      if (start) started ??= Bun.sleep(milliseconds(start));
      await started;
      if (method === undefined) client.awaited.get(id)?.();
      if (method === "notifications/cancelled") client.cancelled.add(params.requestId);
      if (method === undefined || id === undefined) return "hang";
      const scripted = Object.hasOwn(answers, method) ? answers[method] : undefined;
      const serve = isStateless(message) ? withoutHandshake : afterHandshake;
      const outcome = scripted ?? (await serve(message, client, channel));
      if (client.cancelled.has(id) && outcome !== "exit") return "hang";
      return isStateless(message) ? completed(outcome, method) : outcome;
    },
  };
}
