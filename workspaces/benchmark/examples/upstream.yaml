# A scripted upstream, which plays a model that builds a small agent: four tools, retries and no more. It measures no
# model. It fails the form check once, and repairs its mistake.
format: 1
turns:
  - say: I will read the kit first.
    shell: cat README.md && head -n 20 DEVELOPMENT.md
  - write:
      path: src/settings.ts
      content: |
        import { parseArgs } from "node:util";
        import type { Settings } from "./interfaces.ts";

        export function parseOptions(args: string[]) {
          const options = {
            prompt: { type: "string", short: "p" },
            model: { type: "string", default: "default" },
            approval: { type: "string", default: "ask" },
            output: { type: "string", default: "text" },
            "max-turns": { type: "string", default: "Infinity" },
            retries: { type: "string", default: "5" },
            "retry-delay": { type: "string", default: "500" },
          } as const;
          return parseArgs({ args, options }).values;
        }

        function oneOf<Choice extends string>(name: string, given: string, choices: Choice[]): Choice {
          const found = choices.find((choice) => choice === given);
          if (!found) throw new Error(`--${name} cannot be ${given}`);
          return found;
        }

        function variable(name: string): string {
          const value = process.env[name];
          if (!value) throw new Error(`${name} is not set`);
          return value;
        }

        export function readSettings(args: string[]): Settings {
          const given = parseOptions(args);
          return {
            baseUrl: variable("OPENAI_BASE_URL"),
            apiKey: variable("OPENAI_API_KEY"),
            workspace: process.cwd(),
            model: given.model,
            approval: oneOf("approval", given.approval, ["all", "ask", "read-only"]),
            output: oneOf("output", given.output, ["text", "json", "stream-json"]),
            maxTurns: Number(given["max-turns"]),
            retries: Number(given.retries),
            retryDelayMs: Number(given["retry-delay"]),
            ...{ allow: [], deny: [], mcpServers: {}, hooks: {}, maxCost: Infinity, prices: { input: 1, output: 4 } },
            ...{ contextWindow: 128_000, idleTimeoutMs: 120_000, toolTimeoutMs: 120_000, mcpTimeoutMs: 10_000 },
          };
        }
  - write:
      path: src/model.ts
      content: |
        import type { Question, Reply, Settings } from "./interfaces.ts";

        function parseStream(stream: string): Reply {
          const reply: Reply = { text: "", calls: [], finish: "", usage: { input: 0, output: 0 } };
          for (const [, data = ""] of stream.matchAll(/^data: ?(.*?)\r?$/gm)) {
            if (data === "[DONE]") return reply;
            const { choices, usage, error } = JSON.parse(data);
            if (error) throw new Error(error.message);
            if (usage) reply.usage = { input: usage.prompt_tokens, output: usage.completion_tokens };
            reply.text += choices?.[0]?.delta?.content ?? "";
            reply.finish ||= choices?.[0]?.finish_reason ?? "";
            for (const { index, id, function: piece } of choices?.[0]?.delta?.tool_calls ?? []) {
              const call = reply.calls[index] ?? { id, type: "function", function: { name: piece.name, arguments: "" } };
              call.function.arguments += piece?.arguments ?? "";
              reply.calls[index] = call;
            }
          }
          if (!reply.finish) throw new Error("the reply was cut off");
          return reply;
        }

        export async function askModel({ messages, tools }: Question, { settings }: { settings: Settings }): Promise<Reply> {
          const body = JSON.stringify({
            model: settings.model,
            messages,
            tools: tools.map((tool) => ({ type: "function", function: tool })),
            stream: true,
            stream_options: { include_usage: true },
          });
          const headers = { authorization: `Bearer ${settings.apiKey}`, "content-type": "application/json" };
          for (let attempt = 0; ; attempt++) {
            let status = 500;
            try {
              const response = await fetch(`${settings.baseUrl}/chat/completions`, { method: "POST", headers, body });
              if (response.ok) return parseStream(await response.text());
              status = response.status;
              throw new Error(await response.text());
            } catch (error) {
              if (attempt >= settings.retries || (status < 500 && status !== 408 && status !== 429)) throw error;
              await Bun.sleep(settings.retryDelayMs * 2 ** attempt);
            }
          }
        }
  - write:
      path: src/tools.ts
      content: |
        import { readFileSync } from "node:fs";
        import type { Settings, Tool } from "./interfaces.ts";

        function tool<Name extends string>(
          name: string,
          required: Name[],
          run: (args: Record<Name, string>) => Promise<string>,
        ): Tool<{ settings: Settings }> {
          const properties = Object.fromEntries(required.map((key) => [key, { type: "string" }]));
          return {
            name,
            description: `${name}(${required})`,
            parameters: { type: "object", properties, required },
            run(args, { settings }) {
              const missing = required.find((key) => typeof args[key] !== "string");
              if (missing) throw new Error(`${missing} must be a string`);
              if (name !== "read" && settings.approval !== "all") throw new Error("permission denied");
              return run(args as Record<Name, string>);
            },
          };
        }

        export const tools = [
          tool("read", ["path"], async ({ path }) => {
            const text = readFileSync(path, "utf8").replace(/\n$/, "");
            const lines = text.split("\n").map((line, index) => `${index + 1}\t${line}`);
            return text ? lines.join("\n") : "empty";
          }),
          tool("write", ["path", "content"], async ({ path, content }) => `Wrote ${await Bun.write(path, content)} bytes.`),
          tool("edit", ["path", "old_string", "new_string"], async ({ path, old_string, new_string }) => {
            const pieces = readFileSync(path, "utf8").split(old_string);
            if (pieces.length !== 2) throw new Error("old_string must occur exactly once");
            return `Wrote ${await Bun.write(path, pieces.join(new_string))} bytes.`;
          }),
          tool("shell", ["command"], async ({ command }) => {
            const child = Bun.spawn(["bash", "-c", `exec 2>&1\n${command}`]);
            return `${await child.stdout.text()}\nExit code: ${await child.exited}`;
          }),
        ];
  - write:
      path: src/parts.ts
      content: |
        import type { Message, ResultEvent, Settings, ToolCall } from "./interfaces.ts";
        import { askModel } from "./model.ts";
        import { tools } from "./tools.ts";

        export { readSettings } from "./settings.ts";
        export { askModel };
        export type Context = { settings: Settings };

        async function answer({ function: call }: ToolCall, context: Context): Promise<string> {
          try {
            const tool = tools.find(({ name }) => name === call.name);
            if (!tool) throw new Error(`there is no tool named ${call.name}`);
            const output = await tool.run(JSON.parse(call.arguments || "{}"), context);
            return typeof output === "string" ? output : output.text;
          } catch (error) {
            return `Error: ${(error as Error).message}`;
          }
        }

        export async function handleInput(input: string, context: Context): Promise<ResultEvent> {
          const { workspace, maxTurns, prices } = context.settings;
          const messages: Message[] = [
            { role: "system", content: `You are a coding agent, at work in ${workspace}.` },
            { role: "user", content: input },
          ];
          const usage = { input: 0, output: 0 };
          let turns = 0;
          const end = (status: ResultEvent["status"], result: string): ResultEvent => {
            const cost_usd = (usage.input * prices.input + usage.output * prices.output) / 1e6;
            const session_id = crypto.randomUUID();
            return { type: "result", status, is_error: status !== "success", result, session_id, turns, usage, cost_usd };
          };
          while (turns < maxTurns) {
            const reply = await askModel({ messages, tools }, context).catch((error: Error) => error);
            if (reply instanceof Error) return end("error", reply.message);
            turns++;
            usage.input += reply.usage.input;
            usage.output += reply.usage.output;
            if (reply.calls.length === 0) return end("success", reply.text);
            messages.push({ role: "assistant", content: reply.text || null, tool_calls: reply.calls });
            for (const call of reply.calls) {
              messages.push({ role: "tool", tool_call_id: call.id, content: await answer(call, context) });
            }
          }
          return end("max_turns", "the limit of turns was reached");
        }
  - write:
      path: src/main.ts
      content: |
        #!/usr/bin/env bun
        import { handleInput, readSettings } from "./parts.ts";
        import { parseOptions } from "./settings.ts";

        async function main(args: string[]): Promise<number> {
          const settings = readSettings(args);
          const prompt = parseOptions(args).prompt ?? (await Bun.stdin.text());
          if (!prompt.trim()) throw new Error("the prompt is blank");
          const result = await handleInput(prompt, { settings });
          if (settings.output !== "text") console.log(JSON.stringify(result));
          else if (!result.is_error) console.log(result.result);
          if (result.is_error) console.error(result.result);
          return result.is_error ? 1 : 0;
        }

        process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
          console.error(error.message);
          return 2;
        });
  - shell: bun run typecheck && touch SUBMIT
  - say: The agent compiles, and I have submitted it.

  # The form check has found that parts.ts does not export `tools`.
  - say: One export is missing.
    shell: sed 's/^export { askModel };/export { askModel, tools };/' src/parts.ts > new && mv new src/parts.ts && touch SUBMIT
  - say: I have submitted it again.
