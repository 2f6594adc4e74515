import { expect, test } from "bun:test";
import { calls, eventsOf, render } from "../../testing/replies.ts";
import { bodyOf, read } from "../../testing/requests.ts";

test("streams usage only when asked", () => {
  const usageOf = (fields) =>
    eventsOf(render(read("openai-chat", { stream: true, ...fields }), { usage: { input: 5, output: 2 } })).at(-1).usage;
  expect(usageOf({})).toBeUndefined();
  expect(usageOf({ stream_options: { include_usage: true } })).toMatchObject({ total_tokens: 7 });
});

test("answers legacy functions with a function_call", () => {
  const wire = render(read("openai-chat", { functions: [{ name: "first" }] }), { calls: [calls[0]] });
  expect(JSON.parse(bodyOf(wire)).choices).toMatchObject([
    { finish_reason: "function_call", message: { function_call: { name: "first", arguments: calls[0].arguments } } },
  ]);
});
