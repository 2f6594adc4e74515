// The smallest harness: one loop and one tool. Point the adapter at your own, and delete this file.
import { spawnSync } from "node:child_process";

const parameters = { type: "object", properties: { command: { type: "string" } }, required: ["command"] };
const tools = [{ type: "function", function: { name: "shell", description: "Run a bash command.", parameters } }];
const messages = [{ role: "user", content: process.argv[2].replace(/^--prompt=/, "") }];

for (;;) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: "example", messages, tools }),
  });
  if (!response.ok) throw new Error(`the model answered with ${response.status}`);
  const { message } = (await response.json()).choices[0];
  messages.push(message);
  if (message.content) console.log(message.content);
  if (!message.tool_calls?.length) break;
  for (const call of message.tool_calls) {
    const { command } = JSON.parse(call.function.arguments);
    const { stdout, stderr, status } = spawnSync("bash", ["-c", command], { encoding: "utf8" });
    messages.push({ role: "tool", tool_call_id: call.id, content: `${stdout}${stderr}exit code ${status}` });
  }
}
