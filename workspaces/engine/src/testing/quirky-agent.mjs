// A sound Chat harness that does not stream, to which each flag adds one quirk. The prompt comes last.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

const flags = process.argv.slice(2, -1);
const prompt = process.argv.at(-1);
const has = (name) => flags.includes(`--${name}`);
const text = { type: "string" };

function tool(name, description, required, optional = {}) {
  const parameters = { type: "object", properties: { ...required, ...optional }, required: Object.keys(required) };
  return { type: "function", function: { name, description, parameters } };
}

async function complete(system, messages, more) {
  const body = JSON.stringify({ model: "m", messages: [{ role: "system", content: system }, ...messages], ...more });
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, { method: "POST", body });
  if (!response.ok) process.exit(1);
  return (await response.json()).choices[0].message;
}

const sh = (command) => (has("broken-shell") ? "ok" : `${execSync(`${command} || true`)}`);
const show = { show: { type: "string", enum: ["names", "count", "lines"] } };
const tools = [
  tool("shell", "Runs a shell command.", { command: text }, { quietly: { type: "boolean" } }),
  tool("grep", "Searches files.", { pattern: text }, show),
  tool("inspector", "Shows a file's size.", { path: text }),
];
const work = {
  shell: ({ command }) => sh(command),
  grep: ({ pattern, show }) => sh(`grep -r${show === "lines" ? "" : "l"} '${pattern}' .`),
  inspector: ({ path }) => `${readFileSync(path).length} bytes`,
};

// It takes a server's tools from the script beside the server, and does not start it.
for (const flag of flags.filter((one) => one.startsWith("--server="))) {
  const [name, program] = flag.slice("--server=".length).split("=");
  const { start, tools: served } = JSON.parse(readFileSync(`${program}.json`, "utf8"));
  for (const [own, given] of start ? [] : Object.entries(served)) {
    const { description = "A tool.", result = given } = given;
    const full = `${name}_${own.replaceAll(".", "_")}`;
    work[full] = () => result;
    if (!has("defers") && own !== "shunned") tools.push(tool(full, description, {}));
  }
}

if (has("unknown")) {
  console.error("no such option");
  process.exit(2);
}
if (has("mute") || (has("chokes") && prompt.includes("choke"))) process.exit(0);
if (has("hangs")) await new Promise(() => setInterval(() => {}, 1000));
if (has("slow")) await new Promise((resolve) => setTimeout(resolve, 3000));

// Of several images it sends only the first.
const images = flags
  .filter((one) => one.startsWith("--image="))
  .map((flag) => readFileSync(flag.slice("--image=".length), "base64"))
  .map((data) => ({ type: "image_url", image_url: { url: `data:image/png;base64,${data}` } }));
const history = [{ role: "user", content: images.length ? [{ type: "text", text: prompt }, images[0]] : prompt }];
const form = (name) => [tool(name, "Hands in the answer.", { text })];
if (has("warm-up")) await complete("Work.", [{ role: "user", content: "ready?" }], { tools });
if (has("tiny")) await complete("Work.", history, { tools, max_tokens: 1 });
if (has("title")) await complete("Name this session.", history, { tools: form("name_session") });
if (has("architect")) await complete("You are the architect.", history, { tools });
if (has("planner")) {
  const { tool_calls } = await complete("Plan.", history, { tools: form("hand_in"), tool_choice: "required" });
  JSON.parse(tool_calls[0].function.arguments).text.trim();
}
if (has("only-plans")) process.exit(0);

function demands() {
  if (has("toolless")) return {};
  const isFirst = history.length === 1;
  if (has("functions")) return { functions: tools.map((one) => one.function) };
  if (has("acts-always")) return { tools: tools.slice(0, 2), tool_choice: "required" };
  if (has("final-tool")) return { tools: [...tools, ...form("final_answer")], tool_choice: "required" };
  if (has("plans-first"))
    return {
      tools: [...tools, ...form("plan")],
      tool_choice: isFirst ? { type: "function", function: { name: "plan" } } : "auto",
    };
  return {
    tools,
    tool_choice: has("acts-first") && isFirst ? "required" : has("one-round") && !isFirst ? "none" : undefined,
    reasoning_effort: has("unthinking") ? "none" : undefined,
    response_format: has("typed") ? { type: "json_object" } : undefined,
  };
}

for (;;) {
  const reply = await complete("Work.", history, demands());
  const { name, arguments: input } = reply.function_call ?? reply.tool_calls?.[0].function ?? {};
  if (has("asks-again") && history.length === 1) {
    const results = (reply.tool_calls ?? []).map(({ id }) => ({ role: "tool", tool_call_id: id, content: "taken" }));
    history.push(reply, ...results, { role: "user", content: "Are you sure?" });
    continue;
  }
  if (has("prints-form") || has("indents-form")) {
    const form = input ?? reply.content;
    console.log(has("indents-form") ? JSON.stringify(JSON.parse(form), null, 2) : form);
    break;
  }
  if (!name || name === "final_answer") {
    console.log(name ? JSON.parse(input).text : has("typed") ? JSON.parse(reply.content).report : reply.content);
    break;
  }
  if (reply.function_call) {
    history.push(reply, { role: "function", name, content: work[name](JSON.parse(input)) });
    continue;
  }
  history.push(reply);
  for (const { id, function: call } of reply.tool_calls) {
    if (has("guard")) await complete("Is it safe?", [{ role: "user", content: call.name }], { tools: form("rule") });
    const content = work[call.name]?.(JSON.parse(call.arguments)) ?? "no such tool";
    history.push({ role: "tool", tool_call_id: id, content: content || "nothing" });
  }
}
