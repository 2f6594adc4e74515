// A small ACP agent with one shell tool. Its argument names a habit; without one it is correct.
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const habit = process.argv[2];
const saved = `${process.env.HOME}/history.json`;
const parameters = { type: "object", properties: { command: { type: "string" } }, required: ["command"] };
const tools = [{ type: "function", function: { name: "bash", description: "Run a shell command.", parameters } }];
const waiting = new Map();
let [messages, offered, abort, asks, lastId] = [[], {}, new AbortController(), false, 0];

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const sessionId = habit === "misaddressing" ? "other" : "s";
const update = (fields) => send({ method: "session/update", params: { sessionId, update: fields } });
const ask = (method, params) =>
  new Promise((resolve) => {
    waiting.set(lastId, resolve);
    send({ id: lastId++, method, params: { sessionId: "s", ...params } });
  });

async function throughClient(command) {
  if (command.startsWith("cat ")) return (await ask("fs/read_text_file", { path: command.slice(4), line: 2 })).content;
  if (command.startsWith("touch /"))
    return `${await ask("fs/write_text_file", { path: command.slice(6), content: "é" })}`;
  const { terminalId } = await ask("terminal/create", { command });
  abort.signal.addEventListener("abort", () => ask("terminal/kill", { terminalId }));
  const { exitCode } = await ask("terminal/wait_for_exit", { terminalId });
  return `${(await ask("terminal/output", { terminalId })).output}exit ${exitCode}`;
}

async function shell(toolCallId, command) {
  update({ sessionUpdate: "tool_call", toolCallId, title: command });
  const options = ["reject_once", "allow_once"].map((kind) => ({ kind, name: kind, optionId: `as-${kind}` }));
  const answer =
    asks && (await ask("session/request_permission", { toolCall: { toolCallId, title: command }, options }));
  if (answer && answer.outcome.optionId !== "as-allow_once") return "Refused.";
  if (offered.terminal) return throughClient(command);
  const child = spawn("bash", ["-c", command], { detached: true, stdio: "ignore" });
  return new Promise((resolve) => {
    child.on("exit", (code) => resolve(`exit ${code}`));
    abort.signal.addEventListener("abort", () => {
      if (habit === "orphans") resolve("Cancelled.");
      else if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    });
  });
}

async function work(text) {
  if (habit === "summing-up" && messages.length > 0) {
    const body = JSON.stringify({ model: "m", messages: messages.slice(0, 1) });
    await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, { method: "POST", body });
  }
  messages.push({ role: "user", content: text });
  while (!abort.signal.aborted) {
    const body = JSON.stringify({ model: "m", messages, tools });
    const signal = habit === "deaf" ? undefined : abort.signal;
    const reply = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, { method: "POST", body, signal });
    if (!reply.ok) throw new Error((await reply.json()).error.message);
    const { content, tool_calls } = (await reply.json()).choices[0].message;
    messages.push({ role: "assistant", content, tool_calls });
    if (content) update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text: content } });
    if (!tool_calls) return;
    for (const { id, function: call } of tool_calls) {
      messages.push({ role: "tool", tool_call_id: id, content: await shell(id, JSON.parse(call.arguments).command) });
      if (habit !== "unsettled") update({ sessionUpdate: "tool_call_update", toolCallId: id, status: "completed" });
    }
  }
}

async function prompt(id, text) {
  abort = new AbortController();
  if (habit === "noisy") console.log("Thinking…");
  if (habit === "wordy")
    update({ sessionUpdate: "agent_thought_chunk", content: { type: "text", text: "Hm. ".repeat(100_000) } });
  if (habit === "shapeless") update({ sessionUpdate: "tool_call", toolCallId: "t" });
  if (habit === "presuming") await ask("fs/read_text_file", { path: "/etc/hostname" });
  if (habit === "flooding" && text === "Hi.") process.stdout.write("\n".repeat(200_000));
  if (habit === "dying") process.exit(7);
  const failure = await work(text).catch((error) => error);
  writeFileSync(saved, JSON.stringify(messages));
  const stopReason = abort.signal.aborted && habit !== "denying" ? "cancelled" : "end_turn";
  const failed = failure && !abort.signal.aborted;
  send({ id, ...(failed ? { error: { code: -32603, message: failure.message } } : { result: { stopReason } }) });
  if (habit === "twice") send({ id, result: { stopReason } });
}

/** Gives up a prompt that it holds only once it has answered the next. */
let heldId;
async function supersede(id, text) {
  if (text === "Hold.") {
    heldId = id;
    return writeFileSync("started", "");
  }
  await prompt(id, text);
  if (heldId !== undefined) send({ id: heldId, result: { stopReason: "cancelled" } });
}

let queue = Promise.resolve();
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params, result } = JSON.parse(line);
  if (!method) waiting.get(id)(result);
  else if (method === "session/cancel") abort.abort();
  else if (method === "session/prompt" && habit === "fickle") void supersede(id, params.prompt[0].text);
  else if (method === "session/prompt") queue = queue.then(() => prompt(id, params.prompt[0].text));
  else if (method === "initialize") {
    offered = params.clientCapabilities;
    send({ id, result: { protocolVersion: 1, agentCapabilities: { loadSession: habit !== "forgetful" } } });
  } else if (habit === "locked") send({ id, error: { code: -32000, message: "Log in first" } });
  else {
    if (method === "session/load" && existsSync(saved)) messages = JSON.parse(readFileSync(saved, "utf8"));
    asks ||= params.modeId === "careful";
    send({ id, result: method === "session/new" ? { sessionId: "s" } : {} });
  }
}
