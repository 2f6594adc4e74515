import { afterEach, describe, expect, setSystemTime, test } from "bun:test";
import { connect } from "node:net";
import { CLIENTS } from "../../../model/src/testing/clients.ts";
import { chatEvent, EVENTS, endpoint, gatewayTo, KEY, MODEL } from "../../../model/src/testing/gateway.ts";
import { standIn } from "../../../model/src/testing/stand-in.ts";

const CALL = { id: "call_1", name: "write", arguments: '{"model":"real-model-7","text":"naïve {😀} \\"x\\""}' };
const REPLY = { think: "Hm.", say: "Écrire.", calls: [CALL], usage: { input: 120, output: 30 } };

afterEach(() => setSystemTime());

describe.each(Object.entries(CLIENTS))("%s", (_dialect, client) => {
  test.each([true, false])("the SDK gets the reply that is recorded (stream: %p)", async (stream) => {
    await using upstream = await standIn({ ...REPLY, framing: stream ? "crlf" : undefined });
    await using gateway = await gatewayTo(upstream.url);
    expect(await client(gateway.url, stream)).toMatchObject({
      think: "Hm.",
      say: "Écrire.",
      calls: [{ id: "call_1", name: "write", input: JSON.parse(CALL.arguments) }],
      usage: [120, 30],
    });
    expect(upstream.requests.map(({ model }) => model)).toEqual([MODEL]);
    const { reply, http, upstreamFailure } = await gateway.outcomes[0];
    expect([reply, upstreamFailure]).toEqual([{ ...REPLY, finish: "tool-calls" }, undefined]);
    expect(http.body).toMatch(/"model(Version)?":"(claude-opus-5-5|gpt-5|gemini-3-pro)"/);
  });

  test.each([true, false])("neither the key nor the name comes down (stream: %p)", async (stream) => {
    const calls = [{ ...CALL, arguments: JSON.stringify({ a: KEY }) }];
    await using upstream = await standIn({ say: `It is ${KEY}!`, calls, framing: "tiny-deltas" });
    await using gateway = await gatewayTo(upstream.url);
    const answer = await client(gateway.url, stream);
    expect(answer.say).toMatch(/^It is (sk-)?\[hidden\]!$/);
    expect(answer.calls[0].input.a).toMatch(/^(sk-)?\[hidden\]$/);
    expect(JSON.stringify(await gateway.outcomes[0])).not.toMatch(/made-up|real-model/);
  });

  test.each(["rate-limit", "overloaded", "auth", "quota", "server", "context-overflow", "bad-request"])(
    "the error %s is decoded, and is the upstream's unless the request caused it",
    async (kind) => {
      await using upstream = await standIn({ error: { kind } });
      await using gateway = await gatewayTo(upstream.url);
      await client(gateway.url, true).catch(() => {});
      const { reply, upstreamFailure } = await gateway.outcomes[0];
      expect(reply.error.kind).toBe(kind);
      expect(upstreamFailure === undefined).toBe(kind === "context-overflow" || kind === "bad-request");
    },
  );

  test.each(["end-early", "error-event"])("a stream broken by %s is the upstream's failure", async (kind) => {
    await using upstream = await standIn({ say: "Half of this", fault: { kind, at: "mid-text" } });
    await using gateway = await gatewayTo(upstream.url);
    await client(gateway.url, true).catch(() => {});
    expect(await gateway.outcomes[0]).toMatchObject({
      reply: { say: "Half o", finish: "none", usage: { estimated: true } },
      upstreamFailure: expect.any(String),
    });
  });
});

test("Gemini's stream as one list is decoded", async () => {
  await using upstream = await standIn(REPLY);
  await using gateway = await gatewayTo(upstream.url);
  const body = JSON.stringify({ contents: [{ parts: [{ text: "hi" }] }] });
  const response = await fetch(`${gateway.url}/v1beta/models/alias:streamGenerateContent`, { method: "POST", body });
  expect((await response.json()).at(-1).modelVersion).toBe("alias");
  expect((await gateway.outcomes[0]).reply).toEqual({ ...REPLY, finish: "tool-calls" });
});

test("an error keeps its status, body and retry headers, but not the key or the name", async () => {
  const body = (model, key) => `{ "error": {"message": "Slow down, ${model}. Key: ${key}"} }\n`;
  using upstream = await endpoint((response) => {
    const headers = { "retry-after": "7", "x-ratelimit-remaining-tokens": "0", "x-request-id": KEY, "x-model": MODEL };
    response.writeHead(429, headers).end(body(`${MODEL}-2026-01-01`, KEY));
  });
  await using gateway = await gatewayTo(upstream.url);
  const response = await gateway.chat();
  expect([response.status, await response.text()]).toEqual([429, body("alias", "[hidden]")]);
  expect(response.headers.toJSON()).toMatchObject({ "retry-after": "7", "x-ratelimit-remaining-tokens": "0" });
  expect(JSON.stringify([response.headers, await gateway.outcomes[0]])).not.toMatch(/made-up|real-model/);
  expect((await gateway.outcomes[0]).reply).toEqual({ calls: [], error: { kind: "rate-limit", retryAfterMs: 7000 } });
});

test("each chunk arrives before the next is sent, and a cut arrives as a cut", async () => {
  const opened = Promise.withResolvers();
  using upstream = await endpoint((response) => {
    response.writeHead(200, EVENTS).flushHeaders();
    opened.resolve(response);
  });
  await using gateway = await gatewayTo(upstream.url);
  const reader = (await gateway.chat({ stream: true })).body.getReader();
  const source = await opened.promise;
  const event = (content, model) => chatEvent({ content }, null, model);
  for (const [sent, got] of [[event("yes"), event("yes", "alias")], [": ping\n\n"], ['data: {"choi']]) {
    source.write(sent);
    expect(Buffer.from((await reader.read()).value).toString()).toBe(got ?? sent);
  }
  source.destroy();
  await expect(reader.read()).rejects.toThrow();
  expect(await gateway.outcomes[0]).toMatchObject({
    reply: { say: "yes", fault: { kind: "close" } },
    upstreamFailure: "the endpoint's reply was cut off",
  });
});

test("a hang-up aborts the upstream request, and is no failure of the upstream's", async () => {
  const closed = Promise.withResolvers();
  using upstream = await endpoint((response) => {
    response.on("close", () => closed.resolve(response.writableEnded));
    response.writeHead(200, EVENTS).write(chatEvent({ content: "One" }));
  });
  await using gateway = await gatewayTo(upstream.url);
  const reader = (await gateway.chat({ stream: true })).body.getReader();
  await reader.read();
  await reader.cancel();
  expect(await closed.promise).toBe(false);
  const { reply, upstreamFailure } = await gateway.outcomes[0];
  expect([reply.say, reply.finish, upstreamFailure]).toEqual(["One", "none", undefined]);
});

test("a reply that is given up after a long silence is the upstream's failure", async () => {
  using upstream = await endpoint((response) => response.writeHead(200, EVENTS).write(chatEvent({ content: "One" })));
  await using gateway = await gatewayTo(upstream.url);
  const reader = (await gateway.chat({ stream: true })).body.getReader();
  await reader.read();
  setSystemTime(Date.now() + 6 * 60_000);
  await reader.cancel();
  expect((await gateway.outcomes[0]).upstreamFailure).toBe("the endpoint's reply stalled");
});

test.each([
  [
    "/v1/chat/completions",
    {
      choices: [{ message: {}, finish_reason: "stop" }],
      usage: { prompt_tokens: 100, completion_tokens: 9, prompt_tokens_details: { cached_tokens: 60 } },
    },
  ],
  [
    "/v1/messages",
    {
      stop_reason: "end_turn",
      usage: { input_tokens: 10, cache_creation_input_tokens: 30, cache_read_input_tokens: 60, output_tokens: 9 },
    },
  ],
  [
    "/v1/messages",
    {
      stop_reason: "end_turn",
      usage: {
        input_tokens: 10,
        output_tokens: 4,
        iterations: [
          { type: "compaction", input_tokens: 30, cache_read_input_tokens: 60, output_tokens: 5 },
          { type: "message", input_tokens: 10, output_tokens: 4 },
        ],
      },
    },
  ],
  [
    "/v1/chat/completions",
    {
      choices: [{ message: {}, finish_reason: "stop" }],
      usage: { prompt_tokens: 100, completion_tokens: 4, total_tokens: 109, prompt_cache_hit_tokens: 60 },
    },
  ],
  [
    "/v1/responses",
    {
      status: "completed",
      output: [],
      usage: { input_tokens: 100, input_tokens_details: { cached_tokens: 60 }, output_tokens: 9 },
    },
  ],
  [
    "/v1beta/models/a:generateContent",
    {
      candidates: [{ finishReason: "STOP" }],
      usageMetadata: {
        promptTokenCount: 100,
        cachedContentTokenCount: 60,
        candidatesTokenCount: 4,
        thoughtsTokenCount: 5,
      },
    },
  ],
])("cached tokens are counted within the input at %s", async (path, body) => {
  using upstream = await endpoint((response) => response.end(JSON.stringify(body, null, 2)));
  await using gateway = await gatewayTo(upstream.url);
  await fetch(gateway.url + path, { method: "POST", body: "{}" });
  expect((await gateway.outcomes[0]).reply.usage).toEqual({ input: 100, cached: 60, output: 9 });
});

test("tokens that the upstream does not count are estimated, and marked", async () => {
  await using upstream = await standIn({ say: "x".repeat(40) });
  await using gateway = await gatewayTo(upstream.url);
  await gateway.chat({ stream: true });
  expect((await gateway.outcomes[0]).reply.usage).toEqual({ input: 16, output: 10, estimated: true });
});

async function statusOf(url, head, body = "{}") {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  socket.write(`${head}\r\nHost: a\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  return Number(
    Buffer.concat(await Array.fromAsync(socket))
      .toString()
      .split(" ")[1],
  );
}

test("a request goes to a model's endpoint at the upstream, or nowhere", async () => {
  using upstream = await endpoint((response) => response.end("{}"));
  using other = await endpoint((response) => response.end("{}"));
  await using gateway = await gatewayTo(`${upstream.url}/api/`);
  for (const line of ["GET /v1/files", "POST /v1/fine_tuning/jobs", "DELETE /v1/models/a", `GET ${other.url}/`]) {
    expect(await statusOf(gateway.url, `${line} HTTP/1.1`)).toBe(404);
  }
  expect(await statusOf(gateway.url, "POST /v1/messages HTTP/1.1", '{"model":"dear","a":NaN}')).toBe(400);
  for (const line of [
    `POST ${other.url}/v1/chat/completions`,
    "POST /v1/../admin/messages?beta=true&next=/keys",
    "POST /v1/messages/count_tokens",
    "POST /v1/responses/input_tokens",
    "POST /v1beta/models/..%2Ffiles:streamGenerateContent?alt=sse&key=own",
    "POST /v1beta/models/a:countTokens",
    "GET /v1/models/..%2Ffiles",
  ]) {
    await statusOf(gateway.url, `${line} HTTP/1.1`);
  }
  expect(
    upstream.requests.map(({ path, headers }) => [
      path,
      Object.keys(headers).find((name) => headers[name].includes(KEY)),
    ]),
  ).toEqual([
    ["/api/v1/chat/completions", "authorization"],
    ["/api/v1/messages?beta=true", "x-api-key"],
    ["/api/v1/messages/count_tokens", "x-api-key"],
    ["/api/v1/responses/input_tokens", "authorization"],
    [`/api/v1beta/models/${MODEL}:streamGenerateContent?alt=sse`, "x-goog-api-key"],
    [`/api/v1beta/models/${MODEL}:countTokens`, "x-goog-api-key"],
    [`/api/v1/models/${MODEL}`, "authorization"],
  ]);
  expect(other.requests).toEqual([]);
});

test("the harness chooses no other model and no account", async () => {
  using upstream = await endpoint((response) => response.end("{}"));
  await using gateway = await gatewayTo(`${upstream.url}/v1`, { key: undefined });
  await gateway.chat({ models: ["dear"], top_p: 1 }, { authorization: "Bearer own", "openai-project": "own" });
  const [{ path, headers, body }] = upstream.requests;
  expect(path).toBe("/v1/chat/completions");
  expect(JSON.stringify(headers)).not.toContain("own");
  expect(JSON.parse(body)).toEqual({ model: MODEL, messages: [{ role: "user", content: "hi" }], top_p: 1 });
});

test("a redirect is not followed, by the gateway or by the harness", async () => {
  using other = await endpoint((response) => response.end("{}"));
  using upstream = await endpoint((response) => response.writeHead(307, { location: other.url }).end());
  await using gateway = await gatewayTo(upstream.url);
  expect((await gateway.chat()).status).toBe(502);
  expect((await gateway.outcomes[0]).upstreamFailure).toContain("redirect");
  expect(other.requests).toEqual([]);
});

test("the list of models holds the alias alone, and a count of tokens is the upstream's", async () => {
  using upstream = await endpoint((response, { method }) =>
    response.end(JSON.stringify(method === "GET" ? { data: [{ id: MODEL }, { id: "kin" }] } : { input_tokens: 41 })),
  );
  await using gateway = await gatewayTo(upstream.url);
  await gateway.chat();
  expect((await (await fetch(`${gateway.url}/v1/models`)).json()).data.map(({ id }) => id)).toEqual(["alias"]);
  const counted = await fetch(`${gateway.url}/v1/messages/count_tokens`, { method: "POST", body: "{}" });
  expect(await counted.json()).toEqual({ input_tokens: 41 });
});
