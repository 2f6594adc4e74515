import { appendFileSync, readFileSync } from "node:fs";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import type { McpServer } from "standin/case";

// A scripted MCP server, which the harness starts. Its argument is the JSON file of its script.

const script = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8")) as McpServer;
const tools = new Map(
  Object.entries(script.tools ?? {}).map(([name, tool]) => [name, typeof tool === "string" ? { result: tool } : tool]),
);

function log(line: string): void {
  if (script.log) appendFileSync(script.log, `${line}\n`);
}

const server = new Server({ name: "standin", version: "1.0.0" }, { capabilities: { tools: {} } });

server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [...tools].map(([name, { description = `The ${name} tool.`, schema = { properties: {} } }]) => ({
    name,
    description,
    inputSchema: { type: "object", ...schema },
  })),
}));

server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
  const tool = tools.get(params.name);
  if (!tool) throw new McpError(ErrorCode.InvalidParams, `no tool is named ${params.name}`);
  log(params.name);
  if (tool.does === "exit") process.exit(1);
  if (tool.does === "hang") await new Promise(() => {});
  const text = (tool.result ?? "").replaceAll("{{arguments}}", () => JSON.stringify(params.arguments ?? {}));
  return { content: [{ type: "text", text: text.repeat(tool.repeat ?? 1) }], isError: tool.does === "error" };
});

log("start");
if (script.start === "exit") process.exit(1);
if (script.lingers) setInterval(() => {}, 60_000);
else process.stdin.on("end", () => process.exit(0));
if (script.start === "hang") process.stdin.resume();
else await server.connect(new StdioServerTransport());
