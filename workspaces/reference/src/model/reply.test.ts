import { expect, mock, test } from "bun:test";
import { assembleReply } from "./reply.ts";

async function* stream(events) {
  for (const event of events) yield typeof event === "string" ? event : JSON.stringify(event);
}
const delta = (fields, finish_reason = null) => ({ choices: [{ delta: fields, finish_reason }] });
const fragment = (index, id, name, text) => delta({ tool_calls: [{ index, id, function: { name, arguments: text } }] });
const assemble = (...events) => assembleReply(stream(events), () => {});

test("interleaved fragments go to their own calls, and usage may follow the finish", async () => {
  const reply = await assemble(
    fragment(1, "b", "two", "{"),
    fragment(0, "a", "one", '{"x"'),
    fragment(1, undefined, undefined, "}"),
    fragment(0, undefined, undefined, ":1}"),
    delta({}, "tool_calls"),
    { choices: [], usage: { prompt_tokens: 7, completion_tokens: 3 } },
  );
  expect(reply.calls.map((call) => [call.id, call.function.name, call.function.arguments])).toEqual([
    ["a", "one", '{"x":1}'],
    ["b", "two", "{}"],
  ]);
  expect(reply.usage).toEqual({ input: 7, output: 3 });
});

test("the closing event makes a reply whole without a finish reason", async () => {
  expect(await assemble(delta({ content: "Hi" }), "[DONE]")).toMatchObject({ text: "Hi", finish: "stop" });
});

test.each([
  ["ended before", [delta({ content: "Hi" })]],
  ["not JSON", [delta({ content: "Hi" }), "<html>", "[DONE]"]],
  ["busy", [delta({ content: "Hi" }), { error: { message: "busy" } }]],
  ["empty reply", [delta({ content: " ", reasoning_content: "Hm" }, "stop")]],
])("a broken reply is a passing failure: %s", async (message, events) => {
  const failure = await assemble(...events).catch((error) => error);
  expect(failure.kind).toBe("passing");
  expect(failure.message).toContain(message);
});

test("empty deltas are no progress", async () => {
  const onProgress = mock();
  await assembleReply(stream([delta({}), delta({ content: "" }), delta({ content: "Hi" }, "stop")]), onProgress);
  expect(onProgress).toHaveBeenCalledTimes(1);
});
