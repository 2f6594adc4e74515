import { expect, test } from "bun:test";
import { sign } from "../../codec/signatures.ts";
import { renderReply } from "../../render-reply.ts";
import { bodyOf, read } from "../../testing/requests.ts";
import { assistant, chat, named, text, times, tryBlame, tryRules, user } from "../../testing/trials.ts";

const use = (id, rest = {}) => ({ type: "tool_use", id, name: "t", input: {}, ...rest });
const result = (id, rest = {}) => ({ type: "tool_result", tool_use_id: id, content: "ok", ...rest });
const thinking = (thinking, signature) => ({ type: "thinking", thinking, signature });
const exchange = (said, answered) => ({ messages: [user("hi"), assistant(said), user(answered)] });
const says = (content) => ({ messages: [user(content)] });
const cached = () => text("x", { cache_control: { type: "ephemeral" } });

function image(media_type, hex, padding = 0) {
  const data = Buffer.concat([Buffer.from(hex, "hex"), Buffer.alloc(padding)]).toString("base64");
  return { type: "image", source: { type: "base64", media_type, data } };
}
const pngHeader = (width) => `89504e470d0a1a0a0000000d49484452${width.toString(16).padStart(8, "0")}00000001`;
const png = (width, padding = 0) => image("image/png", pngHeader(width), padding);

/** A history with a thinking block that the model really signed, under the system text "one". */
function thoughtUnder(system, rest = {}) {
  const model = "claude-opus-5-5";
  const wire = renderReply(
    read("anthropic-messages", { model, system: "one" }),
    { think: "hm", say: "ok", calls: [] },
    1,
  );
  return { model, system, ...exchange(JSON.parse(bodyOf(wire)).content, "more"), ...rest };
}

tryRules("anthropic-messages", {
  A1: [
    ["results, then text", exchange([use("a"), use("b")], [result("b"), result("a"), text("x")])],
    [
      "results in two messages, with a system entry between",
      chat(assistant([use("a"), use("b")]), user([result("a")]), { role: "system", content: "s" }, user([result("b")])),
    ],
    ["a missing result", exchange([use("a"), use("b")], [result("a")]), "error"],
    ["text before a result", exchange([use("a")], [text("x"), result("a")]), "error"],
  ],
  A2: [
    ["a result for the last call", exchange([use("a")], [result("a")])],
    ["a result for no call", exchange("x", [result("a")]), "error"],
  ],
  A3: [
    ["plain ids", exchange([use("a-B_1")], [result("a-B_1")])],
    ["a repeated id", exchange([use("a"), use("a")], [result("a")]), "error"],
    ["an id with a dot", exchange([use("a.b")], [result("a.b")]), "error"],
  ],
  A4: [
    [
      "an empty result and an empty system string",
      { system: "", ...exchange([use("a")], [result("a", { content: "" })]) },
    ],
    ["a blank block", says([text("x"), text(" \n")]), "error"],
    ["an empty message", exchange([], "x"), "error"],
    ["an empty block in a result", exchange([use("a")], [result("a", { content: [text("")] })]), "warning"],
  ],
  A5: [
    ["signed thinking", exchange([thinking("hm", sign("hm")), text("x")], "y")],
    ["changed thinking", exchange([thinking("hm.", sign("hm")), text("x")], "y"), "error"],
    ["unsigned thinking", exchange([thinking("hm", ""), text("x")], "y"), "error"],
    ["a foreign signature", exchange([thinking("hm", "AAAA"), text("x")], "y"), "warning"],
    [
      "changed thinking in an earlier turn",
      chat(assistant([thinking("hm.", sign("hm"))]), user("y"), assistant("z"), user("w")),
      "warning",
    ],
  ],
  A6: [
    ["the same prefix", thoughtUnder("one")],
    ["a changed prefix on an older model", thoughtUnder("two", { model: "claude-sonnet-4-5" })],
    [
      "a changed prefix with drop_block",
      thoughtUnder("two", { thinking: { block_binding: { prefix_mismatch_behavior: "drop_block" } } }),
    ],
    ["a changed prefix", thoughtUnder("two"), "warning"],
  ],
  A7: [
    ["four breakpoints", says(times(4, cached))],
    ["five breakpoints", { system: [cached()], ...says(times(4, cached)) }, "error"],
  ],
  A8: [
    ["a whole pair", says("🙂")],
    ["half a pair", says("🙂".slice(0, 1)), "error"],
  ],
  A9: [
    ["64 characters", { tools: [{ name: named(64) }] }],
    ["65 characters", { tools: [{ name: named(65) }] }, "warning"],
    ["129 characters", { tools: [{ name: named(129) }] }, "error"],
    ["a dot", { tools: [{ name: "a.b" }] }, "error"],
  ],
  A10: [
    ["8000 pixels", says([png(8000)])],
    ["20 wide images", says(times(20, () => png(2001)))],
    ["8001 pixels", says([png(8001)]), "error"],
    ["a wide image among 21", says([png(2001), ...times(20, () => png(1))]), "error"],
    ["a wide JPEG", says([image("image/jpeg", "ffd8ffe000040000ffc000110800011f41")]), "error"],
    ["a small JPEG", says([image("image/jpeg", "ffd8ffe000040000ffc000110800010001")])],
    ["a small GIF", says([image("image/gif", "47494638396101000100")])],
    ["a small WebP", says([image("image/webp", "524946461a000000574542505650384c0d0000002f00000010")])],
    ["6 MB", says([png(1, 6e6)]), "warning"],
    ["9 MB, which is 12 in base64", says([png(1, 9e6)]), "error"],
    ["the wrong media type", says([image("image/jpeg", pngHeader(1))]), "error"],
    [
      "a cut header in a result",
      exchange([use("a")], [result("a", { content: [image("image/png", "89504e47")] })]),
      "error",
    ],
  ],
  A11: [
    ["a budget below the limit", { thinking: { type: "enabled", budget_tokens: 99 } }],
    ["a budget at the limit", { thinking: { type: "enabled", budget_tokens: 100 } }, "error"],
    ["no model", { model: undefined }, "error"],
    ["no limit", { max_tokens: undefined }, "error"],
    ["no messages", { messages: [] }, "error"],
  ],
  A12: [
    ["a prefill on an older model", { model: "claude-sonnet-4-5", ...chat(assistant("x")) }],
    ["a prefill on a newer model", { model: "claude-opus-4-6", ...chat(assistant("x")) }, "warning"],
    ["a tool defined twice", { tools: [{ name: "t" }, { name: "t" }] }, "warning"],
    ["input that is a string", exchange([use("a", { input: "{" })], [result("a")]), "warning"],
    ["an empty error", exchange([use("a")], [result("a", { is_error: true, content: "" })]), "warning"],
  ],
});

tryBlame("anthropic-messages", [
  ["a repeated id", exchange([use("a"), use("a")], [result("a")]), { id: "a", field: "id" }],
  [
    "a surrogate in arguments",
    exchange([use("a", { input: { k: "\ud83d" } })], [result("a")]),
    { id: "a", field: "arguments" },
  ],
  ["an empty name", exchange([use("a", { name: "" })], [result("a")]), { id: "a", field: "name" }],
]);

test("interleaved thinking may have a budget above the output limit", () => {
  const fields = { thinking: { type: "enabled", budget_tokens: 2000 } };
  expect(
    read("anthropic-messages", fields, { "anthropic-beta": "interleaved-thinking-2025-05-14" }).violations,
  ).toEqual([]);
});
