import { z } from "zod";
import { duration, exactlyOne, httpHeaders, httpStatus, json, mapping, repeatProblem, text, word } from "./basics.ts";

const object = z.record(text, json);
const repeat = z.int().positive();
const onceValid = { when: (payload: z.core.ParsePayload): boolean => payload.issues.length === 0 };

/** Sent as it is written, whatever the protocol says. */
const answer = z.union([
  exactlyOne("an answer", { result: json, error: json }),
  mapping({ status: httpStatus, body: text.optional(), headers: httpHeaders.optional() }),
]);

const aside = z.union([
  z.enum(["progress", "log", "ping", "roots", "elicitation"]),
  mapping({ notification: word, params: json.optional() }),
  mapping({ request: word, params: json.optional() }),
  mapping({ stdout: word, repeat: repeat.optional() }),
  mapping({ stderr: word, repeat: repeat.optional() }),
]);

const mcpTool = mapping({
  description: text,
  schema: object,
  /** Its whole entry in the list, but for the name. */
  definition: object,
  /** `{{arguments}}` stands for the call's arguments, as JSON. */
  result: text,
  repeat,
  content: z.array(object),
  structured: object,
  answer,
  does: z.enum(["error", "exit", "hang", "drop", "expire"]),
  /** These four come before the answer, in this order. */
  adds: z.array(word),
  removes: z.array(word),
  sends: z.array(aside),
  delay: duration,
}).partial();

const replies = z.enum(["json", "events", "padded-events"]);

const server = mapping({
  tools: z.record(word, z.union([text, mcpTool])),
  http: z.union([replies, mapping({ replies, sessions: z.boolean().optional(), get: httpStatus.optional() })]),
  /** The newest that it speaks. */
  revision: z.enum(["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"]),
  pageSize: z.int().positive(),
  /** How long the harness is told to wait for a call. */
  timeout: duration,
  /** Fields for its answer to `initialize` or `server/discover`. */
  greeting: object,
  /** By method. `other` stands for those that it does not know. */
  answers: z.record(word, z.union([z.enum(["exit", "hang"]), answer])),
  start: z.union([z.enum(["exit", "hang"]), duration]),
  /** A script for `sh`, in which `"$@"` is the server. */
  launcher: word.refine((script) => script.includes('"$@"'), 'a launcher starts the server with "$@"'),
  /** Runs behind a shell that passes on no signal, and stays when its input ends. */
  lingers: z.boolean(),
  /** A file that gains the line `start` for each start, and the tool's name for each call. */
  log: word,
  /** A file that gains each message, either way. */
  transcript: word,
}).partial();

export type McpServer = z.infer<typeof server>;
export type McpTool = z.infer<typeof mcpTool>;
type Problem = [message: string, ...path: PropertyKey[]];

const RIVALS: [keyof McpTool, (keyof McpTool)[]][] = [
  ["definition", ["description", "schema"]],
  ["content", ["result", "repeat"]],
  ["answer", ["result", "repeat", "content", "structured", "does"]],
];
const NEEDS_HTTP = "this needs a server with http";
const NEEDS_PROCESS = "a server with http has no process that the harness starts";

function* toolProblems(tool: McpTool, { http, tools = {} }: McpServer): Generator<Problem> {
  const { replies, sessions = true } = typeof http === "object" ? http : { replies: http };
  const tooLong = repeatProblem("result", tool.result ?? "", tool.repeat);
  if (tooLong) yield [tooLong, "repeat"];
  for (const [key, rivals] of RIVALS) {
    const rival = tool[key] && rivals.find((other) => tool[other] !== undefined);
    if (rival) yield [`${key} stands in place of ${rival}; give one of them`, rival];
  }
  if (!http && tool.answer && "status" in tool.answer) yield [NEEDS_HTTP, "answer"];
  if (!http && (tool.does === "drop" || tool.does === "expire")) yield [NEEDS_HTTP, "does"];
  if (!sessions && tool.does === "expire") yield ["this server has no sessions to expire", "does"];
  for (const key of ["adds", "removes", "sends"] as const)
    if (tool[key] && replies === "json") yield ["a JSON reply holds the answer alone; use http: events", key];
  for (const key of ["adds", "removes"] as const)
    for (const [index, name] of (tool[key] ?? []).entries())
      if (!Object.hasOwn(tools, name)) yield [`this server has no tool named ${JSON.stringify(name)}`, key, index];
  for (const [index, sent] of (tool.sends ?? []).entries()) {
    if (typeof sent === "string" || "request" in sent || "notification" in sent) continue;
    const noise = "stdout" in sent ? sent.stdout : sent.stderr;
    const message = http ? NEEDS_PROCESS : repeatProblem("text", noise, sent.repeat);
    if (message) yield [message, "sends", index];
  }
}

function* problems(given: McpServer): Generator<Problem> {
  for (const key of ["launcher", "lingers"] as const) if (given.http && given[key]) yield [NEEDS_PROCESS, key];
  if (given.http && given.revision === "2024-11-05") yield ["Streamable HTTP began with 2025-03-26", "revision"];
  for (const [method, one] of Object.entries(given.answers ?? {}))
    if (!given.http && typeof one === "object" && "status" in one) yield [NEEDS_HTTP, "answers", method];
  for (const [name, tool] of Object.entries(given.tools ?? {})) {
    if (typeof tool === "string") continue;
    for (const [message, ...path] of toolProblems(tool, given)) yield [message, "tools", name, ...path];
  }
}

export const mcpServer = server.superRefine((given, context) => {
  for (const [message, ...path] of problems(given)) context.addIssue({ code: "custom", message, path });
}, onceValid);

/** Whether any sound client has this tool of the server for as long as it runs. */
export function isSurelyServed(name: string, { tools = {}, ...rest }: McpServer): boolean {
  const { start, answers, greeting, launcher } = rest;
  const keeps = (tool: McpTool): boolean =>
    (tool.does ?? "error") === "error" &&
    !(tool.answer || tool.definition || tool.adds?.includes(name) || tool.removes?.includes(name));
  const isSteady = Object.values(tools).every((tool) => typeof tool === "string" || keeps(tool));
  return !(start || answers || greeting || launcher) && isSteady && Object.hasOwn(tools, name);
}
