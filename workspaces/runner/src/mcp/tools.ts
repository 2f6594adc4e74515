import type { McpServer, McpTool } from "standin/case";
import { CODES, type Fields, failure, fieldsOf } from "./messages.ts";

const STRUCTURED_SINCE = "2025-06-18";
const PARTS_SINCE = new Map([
  ["audio", "2025-03-26"],
  ["resource_link", "2025-06-18"],
]);

interface Shelf {
  all: McpTool[];
  find(name: string): McpTool | undefined;
  page(cursor: unknown): { result: Fields } | { error: Fields };
  /** Makes the changes that a call of this tool brings, and says whether there were any. */
  change(tool: McpTool): boolean;
}

function entryOf(name: string, { description = `The ${name} tool.`, schema, definition }: McpTool): Fields {
  return {
    name,
    ...(definition ?? { description, inputSchema: { type: "object", ...(schema ?? { properties: {} }) } }),
  };
}

/** The tools that a server has at each moment. One that a call adds is missing until then. */
export function openShelf({ tools = {}, pageSize = Infinity }: McpServer): Shelf {
  const byName = new Map<string, McpTool>(
    Object.entries(tools).map(([name, tool]) => [name, typeof tool === "string" ? { result: tool } : tool]),
  );
  const all = [...byName.values()];
  const missing = new Set(all.flatMap(({ adds = [] }) => adds));
  return {
    all,
    find: (name) => (missing.has(name) ? undefined : byName.get(name)),
    page(cursor) {
      const from = cursor ? Number(/^from=(\d+)$/.exec(String(cursor))?.[1]) : 0;
      if (Number.isNaN(from)) return failure(CODES.params, "Invalid cursor");
      const entries = [...byName].filter(([name]) => !missing.has(name)).map(([name, tool]) => entryOf(name, tool));
      const to = from + pageSize;
      return { result: { tools: entries.slice(from, to), ...(to < entries.length && { nextCursor: `from=${to}` }) } };
    },
    change({ adds = [], removes = [] }) {
      for (const name of adds) missing.delete(name);
      for (const name of removes) missing.add(name);
      return adds.length + removes.length > 0;
    },
  };
}

/** What the client's revision does not know goes as text, so that no client is blamed for its age. */
export function resultOf(tool: McpTool, args: unknown, revision: string): Fields {
  const asText = (text: string): Fields => ({ type: "text", text });
  const { structured, repeat = 1 } = tool;
  const text = (tool.result ?? "").replaceAll("{{arguments}}", () => JSON.stringify(fieldsOf(args)));
  const parts = tool.content ?? (structured && tool.result === undefined ? [] : [asText(text.repeat(repeat))]);
  const content = parts.map((part) => {
    const isKnown = revision >= (PARTS_SINCE.get(String(part.type)) ?? "");
    return isKnown ? part : asText(JSON.stringify({ ...part, data: undefined }));
  });
  const isError = tool.does === "error";
  if (structured && revision < STRUCTURED_SINCE)
    return { content: [...content, asText(JSON.stringify(structured))], isError };
  return { content, structuredContent: structured, isError };
}
