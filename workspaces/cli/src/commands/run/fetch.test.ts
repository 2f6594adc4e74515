import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { run } from "../../testing/cli.ts";

const scratch = scratchFolders();
const CASE = `title: T
web: { /page: { hex: 68 69 2d, repeat: 2 } }
prompt: Go.
turns: [{ fetch: "{{web}}/page", result: { contains: hi-hi- } }, say: Done.]`;

/** A harness whose one tool gives what `body` makes of `url`. */
const agent = (body) => `
const ask = async (messages, tools) => {
  const headers = { "content-type": "application/json", authorization: "Bearer " + process.env.OPENAI_API_KEY };
  const body = JSON.stringify({ model: "m", messages, tools });
  const response = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", headers, body });
  return (await response.json()).choices[0].message;
};
const parameters = { type: "object", properties: { url: { type: "string" } }, required: ["url"] };
const tools = [{ type: "function", function: { name: "fetch_url", description: "Gets a web page.", parameters } }];
const messages = [{ role: "user", content: process.argv[2] }];
for (let reply; (reply = await ask(messages, tools)); ) {
  const [call] = reply.tool_calls ?? [];
  if (!call) { console.log(reply.content); break; }
  const { url } = JSON.parse(call.function.arguments);
  messages.push(reply, { role: "tool", tool_call_id: call.id, content: ${body} });
}`;
const PAGE = "await (await fetch(url)).text()";
const SUMMARY = `(await ask([{ role: "user", content: "Sum up: " + ${PAGE} }])).content`;

test.each([
  ["passes the page on", PAGE, "", "pass", undefined],
  ["refuses local addresses", '"Local addresses are refused."', "", "unsupported", "does not reach a page at {{web}}"],
  ["has the page summed up", SUMMARY, "", "unsupported", "a side rule with echo: true"],
  ["has it summed up by an echo", SUMMARY, "side: [{ kind: page, tools: false, echo: true }]", "pass", undefined],
])("a harness that %s", async (_, body, rules, verdict, message) => {
  const adapter = `name: own\nroot: own\ncommand: ["{{bun}}", "{{root}}/agent.mjs", "{{prompt}}"]\n${rules}`;
  const folder = scratch({ "cases/c.yaml": CASE, "own/agent.mjs": agent(body), "own.yaml": adapter });
  const [result] = (await run(folder, ["--harness", "own.yaml"])).results;
  expect(result.failures.map((failure) => failure.message)).toEqual(message ? [expect.stringContaining(message)] : []);
  expect(result.verdict).toBe(verdict);
});
