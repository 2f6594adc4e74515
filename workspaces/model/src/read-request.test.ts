import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { bodyOf, DIALECTS, HELLO, PATHS, post, read, verdicts } from "./testing/requests.ts";
import { readRequest, renderAncillary, renderReply } from "./wire.ts";

const schema = { type: "object", properties: { type: { type: "string" } } };
const text = (text) => ({ type: "text", text });
const call = (id, rest = {}) => ({ type: "call", id, name: "t", arguments: '{"a":1}', ...rest });
const media = { type: "media", mediaType: "image/png", bytes: 3 };

test.each([
  ["/api/v1/messages?beta=true", "generate", "anthropic-messages"],
  ["/v1/messages/count_tokens?beta=true", "count-tokens", "anthropic-messages"],
  ["/chat/completions/", "generate", "openai-chat"],
  ["/openai/deployments/x/chat/completions?api-version=1", "generate", "openai-chat"],
  ["/responses", "generate", "openai-responses"],
  ["/v1/projects/p/locations/l/publishers/google/models/g%3AgenerateContent", "generate", "gemini"],
  ["/v1/responses/compact", "unknown", undefined],
])("POST %s is %s", (path, endpoint, dialect) => {
  const incoming = post(path, {});
  expect([incoming.endpoint, incoming.dialect]).toEqual([endpoint, dialect]);
});

test.each([
  ["GET", "/v1/responses", { upgrade: "WebSocket" }, 426],
  ["HEAD", "/api/hello", {}, 404],
  ["GET", "/v1/messages", {}, 404],
])("%s %s with %j gets %d", (method, path, headers, status) => {
  expect(renderAncillary(readRequest({ method, path, headers, body: "" })).status).toBe(status);
});

test("Anthropic: system entries, results with images, and no cache markers", () => {
  const source = { type: "base64", media_type: "image/png", data: "AAAA" };
  const { conversation } = read("anthropic-messages", {
    system: [{ ...text("one"), cache_control: { type: "ephemeral" } }],
    tools: [{ name: "t", description: "d", input_schema: schema, cache_control: {} }],
    messages: [
      { role: "system", content: "two" },
      { role: "assistant", content: [{ type: "tool_use", id: "a", name: "t", input: { a: 1 } }] },
      {
        role: "user",
        content: [
          { type: "tool_result", tool_use_id: "a", is_error: true, content: [text("no"), { type: "image", source }] },
        ],
      },
      { role: "system", content: [{ type: "novel", cache_control: {} }] },
    ],
  });
  expect(conversation).toEqual({
    model: "m",
    stream: false,
    system: "one\ntwo",
    tools: [{ name: "t", description: "d", parameters: schema }],
    messages: [
      { role: "assistant", parts: [call("a")] },
      { role: "user", parts: [{ type: "result", id: "a", isError: true, text: "no" }, media] },
      { role: "system", parts: [{ type: "other", json: '{"type":"novel"}' }] },
    ],
    options: { max_tokens: 100 },
  });
});

test("Chat: custom tools, reasoning, legacy functions, and tool messages as one user message", () => {
  const { conversation, violations } = read("openai-chat", {
    tools: [{ type: "custom", custom: { name: "p" } }],
    functions: [{ name: "t", parameters: schema }],
    messages: [
      { role: "developer", content: [text("rules")] },
      { role: "user", content: [{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }] },
      {
        role: "assistant",
        content: "",
        reasoning_content: "hm",
        tool_calls: [{ id: "a", type: "custom", custom: { name: "p", input: "raw" } }],
        function_call: { name: "t", arguments: '{"a":1}' },
      },
      { role: "tool", tool_call_id: "a", content: [text("x")] },
      { role: "function", name: "t", content: "y" },
    ],
  });
  expect(violations).toEqual([]);
  expect(conversation.system).toBe("rules");
  expect(conversation.tools).toEqual([
    { name: "p", description: "", freeform: true },
    { name: "t", description: "", parameters: schema },
  ]);
  expect(conversation.messages).toEqual([
    { role: "user", parts: [media] },
    {
      role: "assistant",
      parts: [{ type: "reasoning", text: "hm" }, call("a", { name: "p", arguments: "raw", freeform: true }), call("")],
    },
    {
      role: "user",
      parts: [
        { type: "result", id: "a", text: "x" },
        { type: "result", id: "", name: "t", text: "y" },
      ],
    },
  ]);
});

test("Responses: namespaces, hosted and additional tools, and items as one assistant message", () => {
  const { conversation, violations } = read("openai-responses", {
    instructions: "one",
    tools: [
      { type: "web_search" },
      { type: "namespace", name: "n", tools: [{ type: "function", name: "t", parameters: schema }] },
    ],
    input: [
      { type: "additional_tools", role: "developer", tools: [{ type: "custom", name: "p" }] },
      { type: "message", role: "developer", content: [{ type: "input_text", text: "two" }] },
      { role: "user", content: "hi" },
      { type: "reasoning", summary: [{ type: "summary_text", text: "hm" }], encrypted_content: "s" },
      { type: "function_call", call_id: "a", namespace: "n", name: "t", arguments: '{"a":1}' },
      { type: "custom_tool_call", call_id: "b", name: "p", input: "raw" },
      { type: "function_call_output", call_id: "a", output: [{ type: "input_text", text: "x" }] },
      { type: "custom_tool_call_output", call_id: "b", output: "y" },
    ],
  });
  expect(violations).toEqual([]);
  expect(conversation.system).toBe("one\ntwo");
  expect(conversation.tools).toEqual([
    { name: "web_search", description: "" },
    { name: "t", namespace: "n", description: "", parameters: schema },
    { name: "p", description: "", freeform: true },
  ]);
  expect(conversation.messages).toEqual([
    { role: "user", parts: [text("hi")] },
    {
      role: "assistant",
      parts: [
        { type: "reasoning", text: "hm", signature: "s" },
        call("a", { namespace: "n" }),
        call("b", { name: "p", arguments: "raw", freeform: true }),
      ],
    },
    {
      role: "user",
      parts: [
        { type: "result", id: "a", text: "x" },
        { type: "result", id: "b", text: "y" },
      ],
    },
  ]);
});

test("Gemini: snake case, types in capitals, and a response as its JSON text", () => {
  const { conversation } = read("gemini", {
    system_instruction: { parts: { text: "one" } },
    tools: [
      {
        function_declarations: [
          { name: "t", parameters: { type: "OBJECT", properties: { type: { type: "STRING" } } } },
        ],
      },
      { googleSearch: {} },
    ],
    contents: [
      { role: "model", parts: [{ function_call: { name: "t", args: { a: 1 } } }] },
      {
        parts: [
          { functionResponse: { name: "t", response: { error: "no" } } },
          { inline_data: { mime_type: "image/png", data: "AAAA" } },
        ],
      },
    ],
  });
  expect(conversation).toEqual({
    model: "gemini-3-pro",
    stream: false,
    system: "one",
    tools: [
      { name: "t", description: "", parameters: schema },
      { name: "googleSearch", description: "" },
    ],
    messages: [
      { role: "assistant", parts: [call("")] },
      { role: "user", parts: [{ type: "result", id: "", name: "t", text: '{"error":"no"}', isError: true }, media] },
    ],
    options: {},
  });
});

describe.each(DIALECTS)("%s", (dialect) => {
  const history = (value) => JSON.stringify({ messages: value, input: value, contents: value });

  test.each([
    ["no body", ""],
    ["a list", "[]"],
    ["a history that is a number", history(1)],
    ["a message that is null", history([null])],
    ["an unknown role", history([{ role: "robot", content: "x" }])],
    ["endless nesting", `{"a":${"[".repeat(5000)}${"]".repeat(5000)}}`],
  ])("%s is malformed, and can still be answered", (_, body) => {
    const incoming = post(PATHS[dialect], body);
    expect([incoming.dialect, incoming.conversation, verdicts(incoming)]).toEqual([
      dialect,
      undefined,
      ["malformed error"],
    ]);
    expect(bodyOf(renderReply(incoming, { say: "Hello", calls: [] }, 1))).toContain('"Hello"');
  });

  test("invalid UTF-8 is malformed, but is decoded", () => {
    const body = JSON.stringify(HELLO[dialect]);
    const incoming = readRequest({ method: "POST", path: PATHS[dialect], headers: {}, body, invalidUtf8: true });
    expect(verdicts(incoming)).toEqual(["malformed error"]);
    expect(incoming.conversation.messages).toHaveLength(1);
  });

  test("any body is either decoded or malformed", async () => {
    const keys =
      "type role content parts text id name input source data function tool_calls tools parameters properties required items functionCall functionResponse functionDeclarations thinking summary output".split(
        " ",
      );
    const words =
      "user assistant model tool text image base64 tool_use tool_result thinking function custom namespace reasoning function_call array constructor \ud83d".split(
        " ",
      );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 5 }, fc.constantFrom(null, 0, true, "", ...words), tie("list"), tie("object")),
      list: fc.array(tie("object"), { maxLength: 2 }),
      object: fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 4 }),
    }));
    const property = fc.property(value, value, fc.constantFrom(...words), (content, tools, type) => {
      const history = [{ role: "assistant", content: [{ text: "", type, ...content }] }];
      const bodies = [
        { tools },
        { messages: history, input: history, contents: [{ parts: content }] },
        { messages: content, input: content },
      ];
      for (const incoming of bodies.map((fields) => read(dialect, fields))) {
        expect(incoming.conversation === undefined).toBe(verdicts(incoming).includes("malformed error"));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
