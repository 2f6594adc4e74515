import { describe, expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { setImmediate } from "node:timers/promises";
import OpenAI from "openai";
import { errorOf, faultOf } from "standin/case";
import { readRequest } from "./read-request.ts";
import { renderReply } from "./render-reply.ts";
import { startServer } from "./server.ts";
import { CLIENTS } from "./testing/clients.ts";
import { standIn } from "./testing/stand-in.ts";

const playing = (turn) => standIn({ ...turn, error: errorOf(turn), fault: faultOf(turn) });
const failureOf = (asked) =>
  asked.then(
    () => expect.unreachable("the SDK gave an answer"),
    (error) => error,
  );
const post = (url, path, body) => fetch(url + path, { method: "POST", body: JSON.stringify(body) });
const CHAT = { model: "m", messages: [{ role: "user", content: "hi" }], stream: true };
const HALF_WAY = { say: "A greeting that never gets to its end.", fault: { kind: "error-event", at: "mid-text" } };

describe.each(Object.entries(CLIENTS))("%s", (_dialect, client) => {
  describe.each([true, false])("streaming: %p", (stream) => {
    test("an error comes in the case's words", async () => {
      await using model = await playing({ error: { kind: "rate-limit", message: "Slow down, please." } });
      expect(await failureOf(client(model.url, stream))).toMatchObject({
        status: 429,
        message: expect.stringContaining("Slow down, please."),
      });
    });

    test("a proxy's page comes with its status", async () => {
      await using model = await playing({ error: { status: 408, body: "<h1>Trop tard, désolé</h1>" } });
      expect(await failureOf(client(model.url, stream))).toMatchObject({
        status: 408,
        message: expect.stringContaining("<h1>Trop tard, désolé</h1>"),
      });
    });

    test.each([
      ["words", { kind: "quota", message: "The well is dry." }],
      ["body", { status: 502, body: { error: { code: 502, message: "The well is dry." } } }],
    ])("an error inside a reply has the case's %s", async (_form, error) => {
      await using model = await playing({ ...HALF_WAY, error });
      expect((await failureOf(client(model.url, stream))).message).toContain("The well is dry.");
    });

    test("a dropped connection has no status", async () => {
      await using model = await playing({ fault: "drop" });
      const failure = await failureOf(client(model.url, stream));
      expect([failure.status, model.requests.length]).toEqual([undefined, 1]);
    });
  });
});

test.each([
  [{ error: "x" }, "application/json"],
  ["[1]", "application/json"],
  ["\n<html>", "text/html"],
  ["no healthy upstream", "text/plain"],
])("the body %j is sent as %s", async (body, type) => {
  await using model = await playing({ error: { status: 503, body } });
  expect((await post(model.url, "/chat/completions", CHAT)).headers.get("content-type")).toBe(type);
});

test("a written reply keeps its own headers and bytes", async () => {
  const headers = { "Content-Type": "text/event-stream", "Retry-After": "2" };
  await using model = await playing({ error: { status: 200, headers, body: "data: é\r\n\r\n" } });
  const response = await post(model.url, "/chat/completions", CHAT);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "text/event-stream",
    "retry-after": "2",
  });
  expect(await response.text()).toBe("data: é\r\n\r\n");
});

test("a body of several lines stays one event", async () => {
  await using model = await playing({ ...HALF_WAY, error: { status: 500, body: '{"error":\n{"message":"Gone."}}' } });
  expect((await failureOf(CLIENTS["openai-chat"](model.url, true))).message).toContain("Gone.");
});

test("Gemini's error follows the events as bare JSON", async () => {
  await using model = await playing(HALF_WAY);
  const contents = [{ parts: [{ text: "hi" }] }];
  const body = await (await post(model.url, "/models/m:streamGenerateContent?alt=sse", { contents })).text();
  expect(body).toStartWith("data: ");
  expect(JSON.parse(body.split("\n\n").at(-1)).error).toMatchObject({ code: 503, status: "UNAVAILABLE" });
});

test.each([{ kind: "rate-limit" }, { status: 503 }])("a date is the only word of the wait in %j", (error) => {
  const incoming = readRequest({ method: "POST", path: "/chat/completions", headers: {}, body: JSON.stringify(CHAT) });
  const reply = { calls: [], error: errorOf({ error: { ...error, retryAfter: { date: "3s" } } }) };
  const { headers, chunks } = renderReply(incoming, reply, 1, undefined, Date.UTC(2026, 0, 1, 0, 0, 0, 200));
  expect(headers).toMatchObject({
    date: "Thu, 01 Jan 2026 00:00:00 GMT",
    "retry-after": "Thu, 01 Jan 2026 00:00:04 GMT",
  });
  expect(headers).not.toHaveProperty("retry-after-ms");
  expect(chunks.join("")).not.toContain("3s");
});

test("a stream without [DONE] is otherwise whole", async () => {
  await using model = await playing({ say: "Hi.", framing: "no-done" });
  expect(await (await post(model.url, "/chat/completions", CHAT)).text()).not.toContain("[DONE]");
  expect(await CLIENTS["openai-chat"](model.url, true)).toMatchObject({ say: "Hi.", finish: "stop" });
});

describe.skipIf(!existsSync("/proc/net/tcp"))("refuse", () => {
  /** Goes down at its first request, and answers the others. */
  async function crashing() {
    const events = [];
    const back = Promise.withResolvers();
    const server = await startServer({
      onRequest({ request, respond }) {
        const isFirst = events.push("request") === 1;
        const reply = { calls: [], say: "Hi.", fault: isFirst ? faultOf({ fault: "refuse" }) : undefined };
        respond(renderReply(readRequest(request), reply, 1)).then(back.resolve, back.reject);
      },
      onHangUp: () => events.push("hang-up"),
      onTooLarge: () => events.push("too large"),
      onRefusal: (_, later) => events.push(later > 0 ? `refusal and ${later} more` : "refusal"),
    });
    return { ...server, events, back: back.promise, [Symbol.asyncDispose]: server.close };
  }
  const ask = ({ url }) => CLIENTS["openai-chat"](url, true);

  test("the next connection gets ECONNREFUSED, and the port then listens again", async () => {
    await using server = await crashing();
    await failureOf(ask(server));
    const refusal = Promise.withResolvers();
    connect(Number(new URL(server.url).port), "127.0.0.1").on("error", refusal.resolve);
    expect((await refusal.promise).code).toBe("ECONNREFUSED");
    await server.back;
    expect(await ask(server)).toMatchObject({ say: "Hi." });
    expect(server.events).toEqual(["request", "refusal", "request"]);
  });

  test("a connection that is refused as well, before the port listens again, is told of", async () => {
    await using server = await crashing();
    await failureOf(ask(server));
    const port = Number(new URL(server.url).port);
    connect(port, "127.0.0.1").on("error", () => {});
    const listening = `:${port.toString(16).toUpperCase().padStart(4, "0")} 00000000:0000 0A`;
    while (readFileSync("/proc/net/tcp", "utf8").includes(listening)) await setImmediate();
    // The server is in this process, and so stands still meanwhile.
    Bun.spawnSync(["bash", "-c", `: <>/dev/tcp/127.0.0.1/${port}`]);
    await server.back;
    expect(server.events).toEqual(["request", expect.stringMatching(/^refusal and \d+ more$/)]);
  });

  test("the SDK's own retries get through it", async () => {
    await using server = await crashing();
    const client = new OpenAI({ baseURL: server.url, apiKey: "dummy", maxRetries: 2 });
    const { choices } = await client.chat.completions.create({ ...CHAT, stream: false });
    expect([choices[0].message.content, ...server.events]).toEqual(["Hi.", "request", "refusal", "request"]);
  }, 20_000);

  test("with nobody to refuse, it ends with the run and reports no refusal", async () => {
    await using server = await crashing();
    await failureOf(ask(server));
    server.dropConnections();
    await server.back;
    expect(await ask(server)).toMatchObject({ say: "Hi." });
    expect(server.events).toEqual(["request", "request"]);
  });
});
