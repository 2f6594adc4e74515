// The names of DEVELOPMENT.md, as types. The form check refuses any change to this file.

export type Hook = { command: string; matcher?: string };
export type HookEvent = "PreToolUse" | "PostToolUse" | "UserPromptSubmit" | "Stop";
export type McpServer = { command: string; args?: string[]; env?: Record<string, string> };

/** What the command line, the config files and the environment come to. `Infinity` is no limit. */
export type Settings = {
  baseUrl: string;
  apiKey: string;
  workspace: string;
  model: string;
  approval: "all" | "ask" | "read-only";
  allow: string[];
  deny: string[];
  output: "text" | "json" | "stream-json";
  maxTurns: number;
  maxCost: number;
  prices: { input: number; output: number };
  contextWindow: number;
  retries: number;
  retryDelayMs: number;
  idleTimeoutMs: number;
  toolTimeoutMs: number;
  mcpTimeoutMs: number;
  mcpServers: Record<string, McpServer>;
  hooks: Partial<Record<HookEvent, Hook[]>>;
};

export type ToolCall = { id: string; type: "function"; function: { name: string; arguments: string } };
export type ImagePart = { type: "image_url"; image_url: { url: string } };

export type Message =
  | { role: "system"; content: string }
  | { role: "user"; content: string | ImagePart[] }
  | { role: "assistant"; content: string | null; tool_calls?: ToolCall[] }
  | { role: "tool"; tool_call_id: string; content: string };

/** A tool as the model sees it. `parameters` is a JSON Schema. */
export type ToolOffer = { name: string; description: string; parameters: object };
export type Question = { messages: Message[]; tools: ToolOffer[] };
export type Usage = { input: number; output: number };
export type Reply = { text: string; calls: ToolCall[]; finish: string; usage: Usage };

/** `image` is a data URL. */
export type ToolOutput = string | { text: string; failed?: boolean; image?: string };

export type Tool<Context> = ToolOffer & {
  run(args: Record<string, unknown>, context: Context): ToolOutput | Promise<ToolOutput>;
};

export type ResultEvent = {
  type: "result";
  status: "success" | "error" | "max_turns" | "max_cost" | "interrupted";
  is_error: boolean;
  result: string;
  session_id: string;
  turns: number;
  usage: Usage;
  cost_usd: number;
};

export type AgentEvent =
  | { type: "start"; session_id: string }
  | { type: "prompt"; text: string }
  | { type: "reply"; text: string; usage: Usage }
  | { type: "tool_call"; id: string; name: string; arguments: object }
  | { type: "tool_result"; id: string; content: string; is_error: boolean }
  | { type: "notice"; text: string }
  | ResultEvent;

/** What `parts.ts` exports. `Context` is yours: whatever the parts of a running agent share. */
export type Parts<Context> = {
  /** From the arguments after the program's name. It throws on a usage error. */
  readSettings: (args: string[]) => Settings;
  /** One whole reply, after as many attempts as the settings allow. */
  askModel: (question: Question, context: Context) => Promise<Reply>;
  /** The built-in tools. */
  tools: readonly Tool<Context>[];
  /** Takes one prompt or slash command to its end. */
  handleInput: (input: string, context: Context) => Promise<ResultEvent>;
};
