import { expect, test } from "bun:test";
import { endpoint, gatewayTo } from "../testing/gateway.ts";

const PATHS = {
  messages: "/v1/messages",
  chat: "/v1/chat/completions",
  responses: "/v1/responses",
  gemini: "/v1beta/models/alias:generateContent",
};
const PAGE = "https://pages.invalid/a.png";
const INLINE = "data:image/png;base64,AAAA";
const said = (...content) => ({ messages: [{ role: "user", content }] });

/** The status that the harness gets, and the body that the endpoint gets, if any. */
async function sent(dialect, body) {
  using upstream = await endpoint((response) => response.end("{}"));
  await using gateway = await gatewayTo(upstream.url);
  const { status } = await fetch(gateway.url + PATHS[dialect], { method: "POST", body: JSON.stringify(body) });
  const { model: _, ...got } = JSON.parse(upstream.requests[0]?.body ?? "{}");
  return [status, upstream.requests.length > 0 ? got : undefined];
}

test.each([
  [
    "messages",
    [
      { name: "web_search", input_schema: {} },
      { type: "bash_20250124", name: "bash" },
    ],
    [{ type: "web_search_20250305", name: "web" }, { type: "code_execution_20250825" }, { type: "mcp_toolset" }],
    { mcp_servers: [{ url: PAGE }], container: "c" },
  ],
  [
    "chat",
    [{ type: "function", function: { name: "web_search" } }],
    [{ type: "browser_search" }],
    { web_search_options: {}, plugins: [{ id: "web" }], enable_search: true },
  ],
  [
    "responses",
    [
      { type: "custom", name: "patch" },
      { type: "tool_search", execution: "client" },
    ],
    [{ type: "web_search" }, { type: "mcp", server_url: PAGE }, { type: "shell", environment: {} }, { type: "new" }],
    { prompt: { id: "stored" } },
  ],
  ["gemini", [{ functionDeclarations: [{ name: "f" }] }], [{ googleSearch: {} }, { url_context: {} }], {}],
])("%s: the harness's tools go up, and the provider's do not", async (dialect, own, hosted, switches) => {
  const kept = { temperature: 0, prompt_cache_key: "k" };
  const body = { ...kept, ...switches, tools: [...hosted, ...own] };
  expect(await sent(dialect, body)).toEqual([200, { ...kept, tools: own }]);
  expect(await sent(dialect, { tools: hosted })).toEqual([400, undefined]);
});

test("a provider's tool is found beside functions, and in an item of the input", async () => {
  const functions = { functionDeclarations: [{ name: "f" }] };
  expect(await sent("gemini", { tools: { ...functions, googleSearch: {} } })).toEqual([200, { tools: [functions] }]);
  const adding = (...tools) => ({ input: [{ type: "additional_tools", tools }] });
  const own = { type: "function", name: "f" };
  expect(await sent("responses", adding({ type: "web_search" }, own))).toEqual([200, adding(own)]);
});

test.each([
  ["messages", (url) => said({ type: "tool_result", content: [{ type: "document", source: { type: "url", url } }] })],
  ["chat", (url) => said({ type: "image_url", image_url: { url } })],
  ["chat", (url) => said({ type: "file", file: { file_data: url } })],
  ["responses", (url) => ({ input: [{ role: "user", content: [{ type: "input_file", file_url: url }] }] })],
  ["responses", (url) => ({ input: [{ type: "computer_call_output", output: { image_url: url } }] })],
  ["gemini", (fileUri) => ({ contents: [{ parts: [{ fileData: { fileUri } }] }] })],
])("%s: a file goes up inline, and not by its address", async (dialect, bodyWith) => {
  expect(await sent(dialect, bodyWith(INLINE))).toEqual([200, bodyWith(INLINE)]);
  expect(await sent(dialect, bodyWith(PAGE))).toEqual([400, undefined]);
});

test("an address in text, in a call or in its result passes, and so does an empty list of tools", async () => {
  const call = { type: "tool_use", id: "1", name: "fetch", input: { url: PAGE, source: { url: PAGE } } };
  const body = { ...said({ type: "text", text: PAGE }, call), tools: [] };
  expect(await sent("messages", body)).toEqual([200, body]);
  const parts = [{ functionCall: { args: { url: PAGE } } }, { functionResponse: { response: { url: PAGE } } }];
  expect(await sent("gemini", { contents: [{ parts }] })).toEqual([200, { contents: [{ parts }] }]);
});
