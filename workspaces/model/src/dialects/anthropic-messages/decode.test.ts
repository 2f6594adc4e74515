import { expect, test } from "bun:test";
import { call, media, schema, text } from "../../testing/decoded.ts";
import { read } from "../../testing/requests.ts";

test("decodes system entries, results with images, and no cache markers", () => {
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
    effort: "none",
  });
});
