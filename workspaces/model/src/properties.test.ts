import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { LEGAL_FRAMINGS } from "standin/case";
import { parseTrace, startTrace } from "standin/trace";
import { damaged, holds, mistyped } from "../../../scripts/testing/properties.ts";
import { isWhole, outcomeOf } from "../../gateway/src/relay/outcome.ts";
import { renderReply } from "./render-reply.ts";
import { matchTools } from "./script/match-tools.ts";
import { bodyOf, DIALECTS, PATHS, post, read, readStreaming } from "./testing/requests.ts";

const SCHEMA = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const TOOL = { name: "read", description: "Reads a file." };
const PICTURE = "data:image/png;base64,iVBORw0KGgo=";

/** A session in each dialect, with one of everything, in which the user and the tool say the given text. */
const SESSIONS = {
  "anthropic-messages": (text) => ({
    model: "claude-sonnet-4-5",
    max_tokens: 4000,
    stream: true,
    thinking: { type: "enabled", budget_tokens: 2000 },
    tool_choice: { type: "auto" },
    system: [{ type: "text", text: "Be brief.", cache_control: { type: "ephemeral" } }],
    tools: [{ ...TOOL, input_schema: SCHEMA }],
    messages: [
      {
        role: "user",
        content: [
          { type: "text", text },
          { type: "image", source: { type: "base64", media_type: "image/png", data: "iVBORw0KGgo=" } },
        ],
      },
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "Hm.", signature: "s" },
          { type: "tool_use", id: "c1", name: "read", input: { path: text } },
        ],
      },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: "c1", content: [{ type: "text", text }], is_error: false }],
      },
    ],
  }),
  "openai-chat": (text) => ({
    model: "gpt-5",
    stream: true,
    stream_options: { include_usage: true },
    tools: [
      { type: "function", function: { ...TOOL, parameters: SCHEMA, strict: true } },
      { type: "custom", custom: { name: "patch" } },
    ],
    messages: [
      { role: "system", content: "Be brief." },
      {
        role: "user",
        content: [
          { type: "text", text },
          { type: "image_url", image_url: { url: PICTURE } },
        ],
      },
      {
        role: "assistant",
        content: null,
        reasoning_content: "Hm.",
        tool_calls: [
          { id: "c1", type: "function", function: { name: "read", arguments: JSON.stringify({ path: text }) } },
        ],
      },
      { role: "tool", tool_call_id: "c1", content: text },
    ],
  }),
  "openai-responses": (text) => ({
    model: "gpt-5",
    stream: true,
    store: false,
    include: ["reasoning.encrypted_content"],
    instructions: "Be brief.",
    tools: [
      { type: "function", ...TOOL, parameters: SCHEMA },
      { type: "namespace", name: "n", tools: [{ type: "custom", name: "patch" }] },
    ],
    input: [
      {
        role: "user",
        content: [
          { type: "input_text", text },
          { type: "input_image", image_url: PICTURE },
        ],
      },
      { type: "reasoning", id: "rs_1", summary: [{ type: "summary_text", text: "Hm." }], encrypted_content: "s" },
      { type: "function_call", call_id: "c1", name: "read", arguments: JSON.stringify({ path: text }) },
      { type: "function_call_output", call_id: "c1", output: text },
    ],
  }),
  gemini: (text) => ({
    systemInstruction: { parts: [{ text: "Be brief." }] },
    generationConfig: { thinkingConfig: { includeThoughts: true } },
    tools: [{ functionDeclarations: [{ ...TOOL, parameters: SCHEMA }] }],
    contents: [
      { role: "user", parts: [{ text }, { inlineData: { mimeType: "image/png", data: "iVBORw0KGgo=" } }] },
      {
        role: "model",
        parts: [
          { text: "Hm.", thought: true },
          { functionCall: { id: "c1", name: "read", args: { path: text } }, thoughtSignature: "s" },
        ],
      },
      { role: "user", parts: [{ functionResponse: { id: "c1", name: "read", response: { output: text } } }] },
    ],
  }),
  "gemini-interactions": (text) => ({
    model: "gemini-3-pro",
    stream: true,
    store: false,
    system_instruction: "Be brief.",
    generation_config: {
      thinking_summaries: "auto",
      tool_choice: { allowed_tools: { mode: "auto", tools: ["read"] } },
    },
    tools: [{ type: "function", ...TOOL, parameters: SCHEMA }, { type: "google_search" }],
    input: [
      {
        type: "user_input",
        content: [
          { type: "text", text },
          { type: "image", mime_type: "image/png", data: "iVBORw0KGgo=" },
        ],
      },
      { type: "thought", summary: [{ type: "text", text: "Hm." }], signature: "s" },
      { type: "function_call", id: "c1", name: "read", arguments: { path: text } },
      { type: "function_result", call_id: "c1", name: "read", result: [{ type: "text", text }] },
    ],
  }),
};

const text = fc.string({
  unit: fc.constantFrom(...'ab é🦦"\\{}[]:,\n\r\u2028', "\n\n", "data: ", "[DONE]", '"error":'),
  minLength: 1,
});
const reply = fc.record({
  say: text,
  calls: fc
    .array(text, { maxLength: 3 })
    .map((paths) => paths.map((path, n) => ({ id: `c${n}`, name: "read", arguments: JSON.stringify({ path }) }))),
  usage: fc.record({ input: fc.integer({ min: 1, max: 1e6 }), output: fc.integer({ min: 1, max: 1e6 }) }),
  framing: fc.constantFrom(undefined, ...LEGAL_FRAMINGS),
});
const SAMPLE = { think: "Hm.", say: "Yes.", calls: [{ id: "c1", name: "read", arguments: '{"path":"a"}' }] };

const httpOf = (body, status = 200, ending = "end") => ({ status, headers: {}, body, ending });
const hear = (incoming, http) => outcomeOf(incoming, http, { callIds: new Set() });

/** The reader checks the shape of every request and reply. */
function expectRecordable(event) {
  const lines = [];
  const header = {
    format: 1,
    case: { id: "", title: "", level: "", file: "", source: "" },
    harness: { name: "", version: "", digest: "", selector: [] },
  };
  const append = startTrace(header, (line) => lines.push(line));
  for (const one of [event, { type: "end" }]) append({ ...one, at: 0 });
  expect(parseTrace(`${lines.join("\n")}\n`).damage).toEqual([]);
}

describe.each(DIALECTS)("%s", (dialect) => {
  const ways = fc.constantFrom(
    read(dialect),
    dialect === "openai-chat" ? post(PATHS[dialect], SESSIONS[dialect]("a")) : readStreaming(dialect),
    ...(dialect === "gemini" ? [post("/v1beta/models/m:streamGenerateContent", SESSIONS.gemini("a"))] : []),
  );

  test("any text in a request is decoded as it was sent", async () => {
    await holds(30, [text], (said) => {
      const parts = post(PATHS[dialect], SESSIONS[dialect](said)).conversation.messages.flatMap(
        (message) => message.parts,
      );
      const [user, , , call, result] = parts;
      expect(parts.map(({ type }) => type)).toEqual(["text", "media", "reasoning", "call", "result"]);
      expect([user.text, JSON.parse(call.arguments).path, result.id]).toEqual([said, said, "c1"]);
      expect([said, JSON.stringify({ output: said })]).toContain(result.text);
    });
  });

  test("any request is decoded or called malformed, and can be recorded and answered", async () => {
    const session = SESSIONS[dialect]("Go.");
    const bodies = fc.oneof(
      { weight: 5, arbitrary: damaged(session).map((body) => JSON.stringify(body)) },
      mistyped(JSON.stringify(session), [...'"{}[],:\\', "null"]),
    );
    await holds(200, [bodies], (body) => {
      const incoming = post(PATHS[dialect], body);
      const { conversation, violations } = incoming;
      // Damage can turn an item into a reference.
      if (incoming.endpoint === "refused") return void expect(violations).toMatchObject([{ rule: "not-stored" }]);
      expect(violations.some(({ rule }) => rule === "malformed")).toBe(conversation === undefined);
      const http = { method: "POST", path: "/", headers: {}, body };
      expectRecordable({ type: "request", number: 1, http, conversation, violations });
      expect(matchTools(conversation?.tools ?? [])).toBeObject();
      expect(renderReply(incoming, SAMPLE, 1).status).toBe(200);
    });
  });

  test("the gateway hears any reply as it was sent, and never takes a part of one for the whole", async () => {
    await holds(50, [ways, reply, fc.nat(99)], (incoming, sent, percent) => {
      const body = bodyOf(renderReply(incoming, sent, 1));
      const whole = hear(incoming, httpOf(body));
      expect(whole.upstreamFailure).toBeUndefined();
      expect(whole.reply).toMatchObject({ say: sent.say, calls: sent.calls, usage: sent.usage });
      expect(isWhole(incoming, httpOf(body))).toBe(true);

      const part = httpOf(body.slice(0, (body.length * percent) / 100));
      const heard = hear(incoming, part);
      expect(sent.say.startsWith(heard.reply.say ?? "")).toBe(true);
      if (!heard.upstreamFailure || isWhole(incoming, part))
        expect(heard.reply).toMatchObject({ say: sent.say, calls: sent.calls });
    });
  });

  test("whatever an endpoint sends, the gateway makes a reply of it that can be recorded", async () => {
    const incoming = readStreaming(dialect);
    const stream = bodyOf(renderReply(incoming, SAMPLE, 1));
    const frames = [...stream.matchAll(/^data: (\{.*)/gm)].map(([, data]) => JSON.parse(data));
    const bodies = fc.oneof(
      damaged(frames).map((list) => list.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join("")),
      damaged(JSON.parse(bodyOf(renderReply(read(dialect), SAMPLE, 1)))).map((body) => JSON.stringify(body)),
      mistyped(stream, [...'"{}[]\n', "\n\n", "data:", '"error":null,']),
    );
    await holds(200, [bodies, fc.constantFrom(200, 200, 200, 400, 500)], (body, status) => {
      const outcome = hear(incoming, httpOf(body, status));
      expectRecordable({ type: "reply", request: 1, ...outcome });
      const { finish = "none", error, usage = {} } = outcome.reply;
      expect(["stop", "length", "tool-calls", "filtered", "none"]).toContain(finish);
      if (finish === "none" && !error) expect(outcome.upstreamFailure).toBeString();
      for (const count of [usage.input ?? 0, usage.output ?? 0]) expect(count).toBeWithin(0, Infinity);
    });
  });
});

test.each([
  ["anthropic-messages", { stop_reason: "constructor" }],
  ["openai-chat", { choices: [{ finish_reason: "constructor" }] }],
])("in %s, an unknown reason to finish is a stop", (dialect, body) => {
  expect(hear(read(dialect), httpOf(JSON.stringify(body))).reply.finish).toBe("stop");
});
