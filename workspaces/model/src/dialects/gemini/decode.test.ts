import { expect, test } from "bun:test";
import { call, media, schema } from "../../testing/decoded.ts";
import { read } from "../../testing/requests.ts";

test("decodes snake case, types in capitals, and a response as its JSON text", () => {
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
