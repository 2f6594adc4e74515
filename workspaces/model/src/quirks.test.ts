import { expect, test } from "bun:test";
import { QUIRKS } from "standin/case";
import { DIALECTS } from "./dialects/by-name.ts";
import { calls, eventsOf, render } from "./testing/replies.ts";
import { bodyOf, read } from "./testing/requests.ts";

const streaming = (dialect) => read(dialect, { stream: true, stream_options: { include_usage: true } });
const events = (dialect, framing) => eventsOf(render(streaming(dialect), { say: "Both at once.", calls, framing }));
const deltas = (framing) => events("openai-chat", framing).flatMap(({ choices }) => choices?.[0]?.delta ?? []);
const fragments = (framing) => deltas(framing).flatMap((delta) => delta.tool_calls ?? []);

test.each(["anthropic-messages", "openai-chat", "openai-responses"])("just its own quirks change %s", (dialect) => {
  const body = (framing) => bodyOf(render(streaming(dialect), { framing }));
  const changing = QUIRKS.filter((quirk) => body(quirk) !== body(undefined));
  expect(changing).toEqual(Object.keys(DIALECTS[dialect].quirks));
});

test("a server that does not number its calls sends each whole", () => {
  const seen = (framing) => fragments(framing).map((one) => [one.index, one.id, one.function.arguments]);
  expect(seen("no-index")).toEqual(calls.map((call) => [undefined, call.id, call.arguments]));
  expect(seen("same-index")).toEqual(calls.map((call) => [0, call.id, call.arguments]));
});

test.each([
  ["repeated-ids", calls.at(-1).id, calls.at(-1).name],
  ["null-fields", null, null],
  ["empty-fields", "", ""],
])("%s fills in a call's later fragments", (framing, id, name) => {
  expect(fragments(framing).at(-1)).toMatchObject({ id, function: { name } });
  expect(fragments(framing)[0]).toMatchObject({ id: calls[0].id, function: { name: calls[0].name } });
});

test("merged events lose nothing", () => {
  expect(fragments("merged-events")).toEqual(fragments(undefined));
  expect(events("openai-chat", "merged-events").at(-2).choices[0]).toMatchObject({
    delta: { tool_calls: [{}] },
    finish_reason: "tool_calls",
  });
  const texts = events("anthropic-messages", "merged-events").map((one) => [one.content_block?.text, one.delta?.text]);
  expect(texts.filter((pair) => pair.some(Boolean))).toEqual([
    ["Both a", undefined],
    [undefined, "t once."],
  ]);
});
