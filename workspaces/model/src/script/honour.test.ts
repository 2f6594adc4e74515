import { describe, expect, test } from "bun:test";
import { played } from "../testing/played.ts";

const messages = [{ role: "user", content: "hi" }];
const form = (field) => ({ type: "object", properties: { [field]: { type: "string" } }, required: [field] });
const TOOLS = { bash: form("command"), plan: form("steps"), final_answer: form("text") };
const offer = (spell) => Object.entries(TOOLS).map(([name, schema]) => spell({ name, description: name }, schema));
const schema = form("report");

/** Each vendor's SDK: how it spells each demand, and what it reads of a reply. */
const VENDORS = {
  anthropic: {
    json: { output_config: { format: { type: "json_schema", schema } } },
    required: { tool_choice: { type: "any" } },
    none: { tool_choice: { type: "none" } },
    forced: (name) => ({ tool_choice: { type: "tool", name } }),
    async ask({ anthropic }, more) {
      const tools = offer((tool, input_schema) => ({ ...tool, input_schema }));
      const request = { model: "m", max_tokens: 2000, messages, tools, ...more };
      const { content } = await anthropic.messages.stream(request).finalMessage();
      const of = (type) => content.find((block) => block.type === type);
      const call = of("tool_use");
      return { think: of("thinking")?.thinking, say: of("text")?.text, call: call && [call.name, call.input] };
    },
  },
  chat: {
    json: { response_format: { type: "json_schema", json_schema: { name: "n", schema } } },
    required: { tool_choice: "required" },
    none: { tool_choice: "none" },
    forced: (name) => ({ tool_choice: { type: "function", function: { name } } }),
    async ask({ openAi }, more) {
      const tools = offer((tool, parameters) => ({ type: "function", function: { ...tool, parameters } }));
      const message = await openAi.chat.completions.stream({ model: "m", messages, tools, ...more }).finalMessage();
      const call = message.function_call ?? message.tool_calls?.[0].function;
      const say = message.content ?? undefined;
      return { think: message.reasoning_content, say, call: call && [call.name, JSON.parse(call.arguments)] };
    },
  },
  responses: {
    json: { text: { format: { type: "json_schema", name: "n", schema } } },
    required: { tool_choice: "required" },
    none: { tool_choice: "none" },
    forced: (name) => ({
      tool_choice: { type: "allowed_tools", mode: "required", tools: [{ type: "function", name }] },
    }),
    async ask({ openAi }, more) {
      const tools = offer((tool, parameters) => ({ type: "function", ...tool, parameters }));
      const { output } = await openAi.responses.stream({ model: "m", input: "hi", tools, ...more }).finalResponse();
      const of = (type) => output.find((item) => item.type === type);
      const [call, reasoning] = [of("function_call"), of("reasoning")];
      return {
        think: reasoning?.encrypted_content && (reasoning.summary[0]?.text ?? ""),
        say: of("message")?.content[0].text,
        call: call && [call.name, JSON.parse(call.arguments)],
      };
    },
  },
  interactions: {
    json: { response_format: { type: "text", mime_type: "application/json", schema } },
    required: { generation_config: { tool_choice: "any" } },
    none: { generation_config: { tool_choice: "none" } },
    forced: (name) => ({ generation_config: { tool_choice: { allowed_tools: { mode: "any", tools: [name] } } } }),
    async ask({ gemini }, more) {
      const tools = offer((tool, parameters) => ({ type: "function", ...tool, parameters }));
      const { steps } = await gemini.interactions.create({ model: "gemini-2.5-pro", input: "hi", tools, ...more });
      const of = (type) => steps.find((step) => step.type === type);
      const [call, thought] = [of("function_call"), of("thought")];
      const think = thought && (thought.summary?.[0].text ?? "");
      return { think, say: of("model_output")?.content[0].text, call: call && [call.name, call.arguments] };
    },
  },
  gemini: {
    json: { responseMimeType: "application/json", responseSchema: schema },
    required: { toolConfig: { functionCallingConfig: { mode: "ANY" } } },
    none: { toolConfig: { functionCallingConfig: { mode: "NONE" } } },
    forced: (name) => ({ toolConfig: { functionCallingConfig: { mode: "ANY", allowedFunctionNames: [name] } } }),
    async ask({ gemini }, more) {
      const tools = [
        { functionDeclarations: offer((tool, parametersJsonSchema) => ({ ...tool, parametersJsonSchema })) },
      ];
      const request = { model: "gemini-2.5-pro", contents: "hi", config: { tools, ...more } };
      const chunks = await Array.fromAsync(await gemini.models.generateContentStream(request));
      const parts = chunks.flatMap((chunk) => chunk.candidates[0].content.parts ?? []);
      const text = (thought) =>
        parts.map((part) => (!part.thought !== thought && part.text) || "").join("") || undefined;
      const call = parts.find((part) => part.functionCall)?.functionCall;
      return { think: text(true), say: text(false), call: call && [call.name, call.args] };
    },
  },
};

test.each([
  ["anthropic", { model: "claude-opus-4-8" }, undefined],
  ["anthropic", { model: "claude-sonnet-4-5", thinking: { type: "enabled", budget_tokens: 1024 } }, "H"],
  ["anthropic", { model: "claude-opus-4-7", thinking: { type: "adaptive" } }, ""],
  ["anthropic", { model: "claude-opus-5" }, ""],
  ["anthropic", { model: "claude-opus-5", thinking: { type: "adaptive", display: "summarized" } }, "H"],
  ["anthropic", { model: "claude-opus-5", thinking: { type: "disabled" } }, undefined],
  ["chat", { model: "gpt-5", reasoning_effort: "high" }, undefined],
  ["chat", { model: "deepseek-reasoner" }, "H"],
  ["chat", { model: "qwen3", enable_thinking: false }, undefined],
  ["responses", { model: "gpt-4.1" }, undefined],
  ["responses", { model: "gpt-5" }, ""],
  ["responses", { model: "gpt-5", reasoning: { summary: "auto" } }, "H"],
  ["responses", { model: "gpt-5.1", reasoning: { summary: "auto" } }, undefined],
  ["interactions", {}, ""],
  ["interactions", { generation_config: { thinking_summaries: "auto" } }, "H"],
  ["gemini", {}, undefined],
  ["gemini", { thinkingConfig: { includeThoughts: true } }, "H"],
])("%s with %j gets the reasoning %p, and the reply records that", async (vendor, more, think) => {
  await using model = await played([{ think: "H", say: "Hi." }]);
  expect(await VENDORS[vendor].ask(model, more)).toEqual({ think, say: "Hi." });
  expect(model.replies[0].think).toBe(think);
});

describe.each(Object.entries(VENDORS))("%s", (_, { ask, json, required, none, forced }) => {
  const say = 'It is "done".\nAll of it.';
  const ls = ["bash", { command: "ls" }];

  test("an answer meets the request's schema", async () => {
    await using model = await played([{ say }, { say: '{"report":"mine"}' }, { say: '{"port":80}' }]);
    expect(JSON.parse((await ask(model, json)).say)).toEqual({ report: say });
    expect((await ask(model, json)).say).toBe('{"report":"mine"}');
    expect(JSON.parse((await ask(model, json)).say)).toEqual({ report: '{"port":80}' });
  });

  test("so does the stock answer to a side request", async () => {
    await using model = await played([], { hasSides: true });
    expect(JSON.parse((await ask(model, { ...json, tools: undefined })).say).report).toContain("The work so far");
  });

  test("where a call is demanded, the answer is one, and comes again in words if the harness asks", async () => {
    await using model = await played([{ shell: "ls" }, { say }]);
    expect(await ask(model, required)).toEqual({ call: ls });
    expect(await ask(model, required)).toEqual({ call: ["final_answer", { text: say }] });
    expect(await ask(model, {})).toEqual({ say });
    await expect(ask(model, {})).rejects.toThrow();
  });

  test("a turn waits while the request has no room for it", async () => {
    await using model = await played([{ shell: "ls" }]);
    expect(await ask(model, none)).toEqual({ say: expect.any(String) });
    expect(await ask(model, forced("plan"))).toEqual({ call: ["plan", { steps: expect.any(String) }] });
    expect(await ask(model, forced("bash"))).toEqual({ call: ls });
  });

  test("a forced shell gets a command that does nothing", async () => {
    await using model = await played([{ say }]);
    expect(await ask(model, forced("bash"))).toEqual({ call: ["bash", { command: "true" }] });
    expect(await ask(model, {})).toEqual({ say });
  });

  test("the adapter's form wins", async () => {
    const answerForm = { name: "plan", arguments: { steps: ["{{say}}"] } };
    await using model = await played([{ say }], { answerForm });
    expect(await ask(model, {})).toEqual({ call: ["plan", { steps: [say] }] });
  });
});

test("JSON mode gets an object, and an answer that runs out of tokens is left open", async () => {
  await using model = await played([{ say: "Hi." }, { say: "It is", finish: "length" }]);
  const request = { model: "m", messages, response_format: { type: "json_object" } };
  const said = async () => (await model.openAi.chat.completions.create(request)).choices[0].message.content;
  expect([await said(), await said()]).toEqual(['{"answer":"Hi."}', '{"answer":"It is']);
});

test("a cut in the middle of an answer falls in its words, however long the form is", async () => {
  const turns = [{ say: "Dunlin, or a knot.", fault: { kind: "end-early", at: "mid-text" } }];
  await using model = await played(turns, { answerForm: `{"${"long".repeat(20)}": "{{say}}"}` });
  let text = "";
  for await (const chunk of await model.openAi.chat.completions.create({ model: "m", messages, stream: true }))
    text += chunk.choices[0].delta.content;
  expect(text).toEndWith('":"Dunlin, o');
});

test("an error that is a chunk of Chat Completions is sent in no other stream", async () => {
  const error = { status: 429, body: { choices: [], error: { message: "Slow down." } } };
  await using model = await played([{ say: "Hi.", fault: "error-event", error, times: 2 }]);
  await expect(VENDORS.chat.ask(model, {})).rejects.toThrow("Slow down.");
  await expect(VENDORS.responses.ask(model, {})).rejects.toThrow("unsupported: this turn's error is a chunk");
});

test.each(["truncated", "not-json"])("Gemini has no form for %s arguments, and sends no empty call", async (mangle) => {
  await using model = await played([{ shell: "ls", mangle }]);
  await expect(VENDORS.gemini.ask(model, {})).rejects.toThrow("unsupported: this turn sends arguments that are not");
});

test("older functions get one call at a time, without an id", async () => {
  await using model = await played([{ shell: "ls" }, { calls: [{ shell: "a" }, { shell: "b" }] }]);
  const more = { tools: undefined, functions: offer((tool, parameters) => ({ ...tool, parameters })) };
  expect(await VENDORS.chat.ask(model, more)).toEqual({ call: ["bash", { command: "ls" }] });
  expect(model.replies[0].calls[0].id).toBe("");
  await expect(VENDORS.chat.ask(model, more)).rejects.toThrow("one at a time");
});
