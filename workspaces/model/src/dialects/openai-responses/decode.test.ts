import { expect, test } from "bun:test";
import { call, schema, text } from "../../testing/decoded.ts";
import { read } from "../../testing/requests.ts";

test("decodes namespaces, hosted and additional tools, and items as one assistant message", () => {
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
