// A small full-screen harness with one shell tool. Its argument names a habit; without one it is plain.
import { execSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

const habit = process.argv[2];
const parameters = { type: "object", properties: { command: { type: "string" } }, required: ["command"] };
const tools = [{ type: "function", function: { name: "bash", description: "Run a shell command.", parameters } }];
const [messages, lines] = [[], []];
let [input, footer, spinner, onKey] = ["", "", "", undefined];

function draw(status = footer) {
  footer = status;
  const rows = lines.flatMap((line) => line.match(/.{1,30}/g) ?? []).map((row) => `│ ${row.padEnd(30)} │`);
  process.stdout.write(`\x1b[H\x1b[2J${[...rows.slice(-8), `input: ${input}${spinner}`, footer].join("\r\n")}`);
}

function spin(turn = 0) {
  spinner = `~${turn}`;
  draw();
  setTimeout(spin, 10, turn + 1);
}

function show(text) {
  for (const line of text.split("\n")) {
    lines.push(line);
    draw();
  }
}

async function call({ id, function: { arguments: given } }) {
  const { command } = JSON.parse(given);
  const key = await new Promise((resolve) => {
    onKey = habit === "deaf" ? () => {} : resolve;
    draw(habit === "novel" ? "Pick a colour." : `Run ${command}?`);
  });
  onKey = undefined;
  if (key === "\x1b") throw new Error("cancelled");
  draw("working");
  show(key === "y" ? "ran" : "refused");
  messages.push({ role: "tool", tool_call_id: id, content: key === "y" ? `${execSync(command)}` : "Refused." });
}

async function work(prompt) {
  messages.push({ role: "user", content: prompt });
  while (true) {
    if (habit === "flickering") {
      draw("ready");
      await sleep(400);
    }
    draw("working");
    const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
      body: JSON.stringify({ model: "default", messages, tools }),
    });
    if (!response.ok) show(`failed: ${response.status}`);
    if (response.status === 500) await sleep(300);
    if (response.status === 500) continue;
    if (!response.ok) return;
    const { message } = (await response.json()).choices[0];
    messages.push(message);
    if (!message.tool_calls) return show(message.content);
    for (const one of message.tool_calls) await call(one);
  }
}

process.stdin.setRawMode(true);
process.stdin.setEncoding("utf8").on("data", (keys) => {
  if (keys === "\x04") process.exit(0);
  if (onKey) return onKey(keys);
  if (keys !== "\r" || input.includes("endless")) {
    input += keys.replaceAll("\x1b[200~", "").replaceAll("\x1b[201~", "").replaceAll("\r", "\n+");
    return draw();
  }
  if (habit === "deaf" && input.includes("unheard")) return;
  const prompt = input.replaceAll("\n+", "\n");
  input = "";
  void Promise.allSettled([work(prompt)]).then(() => {
    draw("ready");
    if (habit === "spinning") spin();
  });
});
process.stdout.write("\x1b[?1049h\x1b[?2004h");
if (habit === "welcoming") {
  draw("Press a key.");
  await new Promise((resolve) => {
    onKey = resolve;
  });
  onKey = undefined;
}
draw("ready");
