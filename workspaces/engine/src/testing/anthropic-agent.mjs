// A sound harness on Anthropic's SDK, to which each flag adds one habit or defect. The prompt comes last.
import { spawnSync } from "node:child_process";
import Anthropic from "@anthropic-ai/sdk";

const has = (name) => process.argv.slice(2, -1).includes(`--${name}`);
const { messages: api } = new Anthropic({ maxRetries: 0 }).beta;
const schema = { type: "object", properties: { command: { type: "string" } }, required: ["command"] };
const tools = [{ name: "bash", description: "Runs a shell command.", input_schema: schema }];
const features = {
  tools: [...tools, { type: "web_search_20250305", name: "web_search" }, { type: "wait_20261101", name: "wait" }],
  thinking: { type: "adaptive", display: "summarized" },
  context_management: { edits: [{ type: "compact_20260112", pause_after_compaction: has("pauses") }] },
};
const isKept = ({ type, thinking }) =>
  !(has("forgets") && (thinking === "" || type === "redacted_thinking" || type === "compaction"));

let messages = [{ role: "user", content: process.argv.at(-1) }];
const late = [];
for (;;) {
  const request = { model: "claude-opus-5-5", max_tokens: 2000, messages, ...(has("plain") ? { tools } : features) };
  const { content, stop_reason: reason } = await api.stream(request).finalMessage();
  if (has("prunes") && content[0].type === "compaction") messages = [];
  messages.push({ role: "assistant", content: content.filter(isKept) });
  if (["pause_turn", "compaction"].includes(reason) && !has("forgets")) continue;
  const calls = content.filter(({ type }) => type === "tool_use");
  if (calls.length === 0) {
    console.log(content.map(({ text = "" }) => text).join(""));
    break;
  }
  const results = calls.flatMap(({ id, name, input }) => {
    const result = { type: "tool_result", tool_use_id: id };
    if (name === "wait") return [{ ...result, content: "A result is ready." }, ...late.splice(0)];
    const { status, stdout, stderr } = spawnSync(input.command, { shell: true });
    const final = { ...result, content: `${stdout}${stderr}`, is_error: status !== 0 && !has("forgets") };
    if (!has("runs-on")) return final;
    late.push(final);
    return { ...result, status: "running", content: "Started." };
  });
  messages.push({ role: "user", content: results });
}
