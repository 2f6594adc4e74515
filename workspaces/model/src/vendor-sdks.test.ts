import { describe, expect, test } from "bun:test";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { ERROR_KINDS, FAULT_POINTS, LEGAL_FRAMINGS } from "standin/case";
import { CLIENTS } from "./testing/clients.ts";
import { DIALECTS } from "./testing/requests.ts";
import { standIn } from "./testing/stand-in.ts";

const think = "Zuerst überlegen,\nthen act 🤔";
const say = 'Reading "café" and 日本語 🙂 in two calls.\n\ndata: not a frame';
const inputs = [{ path: "näme/with a rather long path to a file.txt" }, { lines: [1, 2], text: "a\n🙂" }];
const calls = inputs.map((input, n) => ({ id: `call_${n}`, name: `tool_${n}`, arguments: JSON.stringify(input) }));
const FULL = { think, say, calls, usage: { input: 1234, output: 56 } };
const READ = { think, say, calls: calls.map(({ id, name }, n) => ({ id, name, input: inputs[n] })), usage: [1234, 56] };

const FINISHES = {
  "anthropic-messages": { stop: "end_turn", length: "max_tokens", "tool-calls": "tool_use", filtered: "refusal" },
  "openai-chat": { stop: "stop", length: "length", "tool-calls": "tool_calls", filtered: "content_filter" },
  "openai-responses": {
    stop: "completed",
    length: "max_output_tokens",
    "tool-calls": "completed",
    filtered: "content_filter",
  },
  gemini: { stop: "STOP", length: "MAX_TOKENS", "tool-calls": "STOP", filtered: "SAFETY" },
  // A filtered reply is an error here, which the dialect's own tests cover.
  "gemini-interactions": { stop: "completed", length: "incomplete", "tool-calls": "requires_action" },
};

/** In the order of ERROR_KINDS. */
const OPENAI_ERRORS = [
  "429 Rate limit reached",
  "503 overloaded",
  "500 server had an error",
  "400 could not parse",
  "401 Incorrect API key",
  "429 exceeded your current quota",
];
const ERRORS = {
  "anthropic-messages": [
    "429 rate_limit_error",
    "529 overloaded_error",
    "500 api_error",
    "400 Invalid request data",
    "401 authentication_error",
    "402 billing_error",
    "400 prompt is too long: 201024 tokens > 200000 maximum",
  ],
  "openai-chat": [...OPENAI_ERRORS, "400 maximum context length is 128000 tokens"],
  "openai-responses": [...OPENAI_ERRORS, "400 exceeds the context window"],
  gemini: [
    "429 RESOURCE_EXHAUSTED",
    "503 UNAVAILABLE",
    "500 INTERNAL",
    "400 invalid argument",
    "400 API_KEY_INVALID",
    "429 PerDay",
    "400 exceeds the maximum number of tokens allowed",
  ],
  "gemini-interactions": [
    "429 requests per minute",
    "503 high demand",
    "500 Internal error",
    "400 invalid argument",
    "401 API key not valid",
    "429 exceeded your current quota",
    "400 exceeds the maximum number of tokens allowed",
  ],
};

const failureOf = (answer) =>
  answer.then(
    () => undefined,
    (error) => error,
  );

describe.each(DIALECTS)("%s", (dialect) => {
  describe.each([true, false])("streaming: %p", (stream) => {
    const ask = (model, history?, signal?) => CLIENTS[dialect](model.url, stream, history, signal);

    test.each([undefined, ...LEGAL_FRAMINGS].map((framing) => [framing]))(
      "the SDK reads a full reply framed as %s",
      async (framing) => {
        await using model = await standIn({ ...FULL, framing });
        expect(await ask(model)).toMatchObject({ ...READ, finish: FINISHES[dialect]["tool-calls"] });
      },
    );

    test("a reply sent back with its results breaks no rule and decodes to what was said", async () => {
      await using model = await standIn(FULL);
      await ask(model, (await ask(model)).history);
      const { violations, conversation } = model.requests[1];
      const parts = conversation.messages.flatMap((message) => message.parts);
      const of = (type) => parts.filter((part) => part.type === type);
      expect(violations).toEqual([]);
      expect(conversation.stream).toBe(stream);
      expect(conversation.messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
      expect(of("reasoning").reduce((all, part) => all + part.text, "")).toBe(think);
      expect(of("text").reduce((all, part) => all + part.text, "")).toBe(`hi${say}`);
      expect(of("call")).toEqual(calls.map((call) => ({ type: "call", ...call })));
      expect(of("result").map(({ id }) => id)).toEqual(["call_0", "call_1"]);
    });

    test.each(Object.entries(FINISHES[dialect]))("finish %s is %s", async (finish, spelling) => {
      await using model = await standIn({ say: "Hi.", finish });
      expect(await ask(model)).toMatchObject({ say: "Hi.", finish: spelling });
    });

    test.each(ERROR_KINDS.map((kind, n) => [kind, ERRORS[dialect][n]]))("error %s is %s", async (kind, expected) => {
      await using model = await standIn({ error: { kind } });
      const failure = await failureOf(ask(model));
      const insideStream = stream && dialect === "openai-responses" && kind === "context-overflow";
      expect(failure.status).toBe(insideStream ? undefined : Number(expected.slice(0, 3)));
      expect(failure.message).toContain(expected.slice(4));
    });

    test("retryAfter is spelled the provider's way", async () => {
      await using model = await standIn({ error: { kind: "rate-limit", retryAfterMs: 2500 } });
      const failure = await failureOf(ask(model));
      if (dialect === "gemini") expect(failure.message).toContain('"retryDelay":"2.5s"');
      else expect(failure.headers.get("retry-after")).toBe("3");
    });

    test("an empty reply is well formed and holds nothing", async () => {
      await using model = await standIn({ ...FULL, fault: { kind: "empty", at: "before-finish" } });
      expect(await ask(model)).toMatchObject({ think: "", say: "", calls: [], finish: FINISHES[dialect].stop });
    });

    describe.each([...FAULT_POINTS])("at %s", (at) => {
      test.each(["reset", "close", "error-event", "garbage"])("%s makes the SDK fail", async (kind) => {
        await using model = await standIn({ ...FULL, fault: { kind, at } });
        const failure = await failureOf(ask(model));
        expect(failure).toBeInstanceOf(Error);
        if (kind === "error-event")
          expect(failure.message).toMatch(/overloaded|high demand|internal|server had an error/i);
      });

      test("end-early never yields a finished reply", async () => {
        await using model = await standIn({ ...FULL, fault: { kind: "end-early", at } });
        expect(
          await ask(model).then(
            ({ finish }) => finish,
            () => undefined,
          ),
        ).toBeUndefined();
      });

      test.each(["stall", "keep-alive-only"])("%s holds the SDK until it hangs up", async (kind) => {
        await using model = await standIn({ ...FULL, fault: { kind, at } });
        const patience = new AbortController();
        const outcome = failureOf(ask(model, [], patience.signal));
        await model.played;
        patience.abort();
        await model.hungUp;
        expect(String(await outcome)).toMatch(/abort/i);
      });
    });
  });
});

describe("freeform and namespaced calls", () => {
  const patch = { id: "call_1", name: "patch", arguments: "*** not JSON ***\n+é", freeform: true };
  const client = (url) => new OpenAI({ baseURL: url, apiKey: "dummy" });

  test("Responses streams them as their own item types", async () => {
    await using model = await standIn({
      calls: [patch, { id: "call_2", namespace: "mcp", name: "ping", arguments: "{}" }],
    });
    const { output } = await client(model.url).responses.stream({ model: "m", input: "hi" }).finalResponse();
    expect(output).toMatchObject([
      { type: "custom_tool_call", call_id: "call_1", name: "patch", input: patch.arguments },
      { type: "function_call", call_id: "call_2", namespace: "mcp", name: "ping", arguments: "{}" },
    ]);
  });

  test.each([true, false])("Chat sends a custom call, streaming: %p", async (stream) => {
    await using model = await standIn({ calls: [patch] });
    const { completions } = client(model.url).chat;
    const request = { model: "m", messages: [{ role: "user", content: "hi" }] };
    const { choices } = await (stream
      ? completions.stream(request).finalChatCompletion()
      : completions.create(request));
    expect(choices[0].message.tool_calls).toMatchObject([
      { type: "custom", custom: { name: "patch", input: patch.arguments } },
    ]);
  });
});

test("each SDK counts tokens and lists models", async () => {
  await using model = await standIn({});
  const anthropic = new Anthropic({ baseURL: model.url, apiKey: "dummy", authToken: null });
  const openAi = new OpenAI({ baseURL: `${model.url}/v1`, apiKey: "dummy" });
  const google = new GoogleGenAI({ apiKey: "dummy", vertexai: false, httpOptions: { baseUrl: model.url } });
  const text = "word ".repeat(800);
  const counts = [
    (await anthropic.messages.countTokens({ model: "m", messages: [{ role: "user", content: text }] })).input_tokens,
    (await openAi.responses.inputTokens.count({ model: "m", input: text })).input_tokens,
    (await google.models.countTokens({ model: "m", contents: text })).totalTokens,
  ];
  for (const count of counts) expect(count).toBeWithin(1000, 1050);
  expect((await anthropic.models.list()).data).toMatchObject([{ type: "model", id: "standin" }]);
  expect((await openAi.models.list()).data).toMatchObject([{ object: "model", id: "standin" }]);
  expect((await google.models.list()).page).toMatchObject([{ name: "models/standin" }]);
  expect(await openAi.models.retrieve("gpt-5")).toMatchObject({ id: "gpt-5" });
});
