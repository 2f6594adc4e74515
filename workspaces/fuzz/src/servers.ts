import type { Action, McpServer, Settings } from "standin/case";

const NOTE = { result: "noted-4172 {{arguments}}", schema: { properties: { text: { type: "string" } } } };
const TOOLS = { note: NOTE, fail: { ...NOTE, does: "error" as const } };

/** A session gets those that its calls name, so a server goes when its last call is shrunk away. */
export const SERVERS: Record<string, McpServer> = {
  plain: { tools: TOOLS },
  paged: { tools: { first: "none", ...TOOLS }, pageSize: 1 },
  chatty: { tools: { ...TOOLS, note: { ...NOTE, sends: ["progress", "log", "ping", { stderr: "Working.\n" }] } } },
  dotted: { tools: { ...TOOLS, "shelf.list": "none" } },
  lingering: { tools: TOOLS, lingers: true },
  crashing: { tools: { ...TOOLS, fail: { schema: NOTE.schema, does: "exit" } } },
  remote: { tools: TOOLS, http: "json" },
  streaming: { tools: TOOLS, http: "padded-events" },
  dropping: { tools: { ...TOOLS, fail: { schema: NOTE.schema, does: "drop" } }, http: "json" },
};

export function serversFor(calls: Action[]): Settings["mcp"] {
  const called = Object.entries(SERVERS).filter(([name]) => calls.some(({ mcp }) => mcp?.server === name));
  return called.length > 0 ? Object.fromEntries(called) : undefined;
}
