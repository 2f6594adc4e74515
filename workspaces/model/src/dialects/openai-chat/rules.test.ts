import { assistant, chat, named, times, tryBlame, tryRules, user } from "../../testing/trials.ts";

const chatCalls = (...ids) => ({
  role: "assistant",
  tool_calls: ids.map((id) => ({ id, type: "function", function: { name: "t", arguments: "{}" } })),
});
const chatResult = (id) => ({ role: "tool", tool_call_id: id, content: "ok" });
const chatRound = (ids) => chat(chatCalls(...ids), ...ids.map(chatResult));
const chatTool = (name, rest = {}) => ({ type: "function", function: { name, ...rest } });
const strict = (parameters) => ({ tools: [chatTool("t", { strict: true, parameters })] });
const closed = { type: "object", additionalProperties: false };

tryRules("openai-chat", {
  C1: [
    ["every result, in any order", chat(chatCalls("a", "b"), chatResult("b"), chatResult("a"))],
    ["a missing result", chat(chatCalls("a", "b"), chatResult("a"), user("x")), "error"],
  ],
  C2: [
    ["64 characters", { tools: [chatTool(named(64))] }],
    ["65 characters", { tools: [chatTool(named(65))] }, "error"],
    ["a space", { tools: [chatTool("a b")] }, "error"],
  ],
  C3: [
    ["40 characters", chatRound([named(40)])],
    ["41 characters", chatRound([named(41)]), "warning"],
  ],
  C4: [
    ["128 calls", chatRound(times(128, String))],
    ["129 calls", chatRound(times(129, String)), "error"],
    ["129 tools", { tools: times(129, (n) => chatTool(`t${n}`)) }, "warning"],
  ],
  C5: [
    ["a closed schema", strict({ ...closed, properties: { a: { type: "string" } }, required: ["a"] })],
    ["an optional property", strict({ ...closed, properties: { a: { type: "string" } } }), "warning"],
    ["an open inner object", strict({ ...closed, properties: { a: { type: "object" } }, required: ["a"] }), "warning"],
  ],
  C6: [
    ["an assistant message with empty text", chat(assistant(""), user("x"))],
    ["a result for no call", chat(chatResult("a")), "warning"],
    ["an empty call list", chat({ ...assistant("x"), tool_calls: [] }), "warning"],
    ["an assistant message with nothing", chat(assistant(null)), "warning"],
  ],
});

tryBlame("openai-chat", [
  ["an unanswered empty id", chat(chatCalls("")), { id: "", field: "id" }],
  ["an unanswered ordinary id", chat(chatCalls("a"))],
]);
