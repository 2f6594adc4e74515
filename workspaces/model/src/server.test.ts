import { describe, expect, test } from "bun:test";
import { once } from "node:events";
import { connect } from "node:net";
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import { startServer } from "./server.ts";

const MIB = 1024 * 1024;
const wire = (ending, texts = ["one", "two"], rest = {}) => ({
  status: 200,
  headers: { "content-type": "text/event-stream" },
  chunks: texts.map((text) => Buffer.from(text)),
  ending,
  ...rest,
});

async function serve(answer?) {
  const events = [];
  const first = Promise.withResolvers();
  const hungUp = Promise.withResolvers();
  const server = await startServer({
    onRequest(exchange) {
      events.push("request");
      first.resolve(exchange);
      if (answer) exchange.respond(answer);
    },
    onHangUp(exchange) {
      events.push("hang-up");
      hungUp.resolve(exchange);
    },
    onTooLarge: () => events.push("too-large"),
  });
  return { ...server, events, first: first.promise, hungUp: hungUp.promise, [Symbol.asyncDispose]: server.close };
}

/** Sends one request over a bare socket. */
function dial(url, head = "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n") {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  const client = { socket, text: "", error: undefined, closed: new Promise((done) => socket.once("close", done)) };
  socket.on("data", (data) => {
    client.text += data;
  });
  socket.on("error", (error) => {
    client.error = error.code;
  });
  socket.write(head);
  return client;
}

async function until(client, text) {
  while (!client.text.includes(text)) await once(client.socket, "data");
}

describe("endings", () => {
  test.each([
    ["reset", "ECONNRESET"],
    ["close", undefined],
  ])("%s delivers the chunks, then cuts with %s and is no hang-up", async (ending, error) => {
    await using server = await serve(wire(ending));
    const client = dial(server.url);
    await client.closed;
    expect(client.text).toEndWith("two\r\n");
    expect(client.text).not.toMatch(/connection: close/i);
    expect(client.error).toBe(error);
    expect(server.events).toEqual(["request"]);
  });

  test.each(["reset", "close"])("%s waits until a large body has been taken", async (ending) => {
    await using server = await serve(wire(ending, ["x".repeat(8 * MIB), "last"]));
    const client = dial(server.url);
    await client.closed;
    expect(client.text.slice(-6)).toBe("last\r\n");
  });

  test("a complete reply leaves the connection open for the next request", async () => {
    await using server = await serve(wire("end"));
    const client = dial(server.url);
    await until(client, "0\r\n\r\n");
    client.text = "";
    client.socket.write("GET / HTTP/1.1\r\nHost: x\r\n\r\n");
    await until(client, "0\r\n\r\n");
    await client.socket.end();
    await client.closed;
    expect(server.events).toEqual(["request", "request"]);
  });

  test("keep-alive sends comments until the client hangs up", async () => {
    await using server = await serve(wire("keep-alive"));
    const client = dial(server.url);
    await until(client, ": keep-alive\n\n");
    client.socket.destroy();
    expect(await server.hungUp).toBe(await server.first);
  });

  test("a stall with no chunks still sends the headers", async () => {
    await using server = await serve(wire("stall", []));
    expect((await fetch(server.url)).status).toBe(200);
  });
});

test("a hang-up during a held reply is reported, and the reply does nothing", async () => {
  await using server = await serve();
  const client = dial(server.url);
  const exchange = await server.first;
  client.socket.destroy();
  await server.hungUp;
  await exchange.respond(wire("reset"));
  expect(server.events).toEqual(["request", "hang-up"]);
});

test("dropping connections is no hang-up, and the server serves on", async () => {
  await using server = await serve(wire("stall"));
  const client = dial(server.url);
  await until(client, "two");
  server.dropConnections();
  await client.closed;
  await until(dial(server.url), "two");
  expect(server.events).toEqual(["request", "request"]);
});

test("a websocket handshake for another path is a request like any other", async () => {
  await using server = await serve(wire("end", ["no"], { status: 426 }));
  const client = dial(
    server.url,
    "GET /v1/realtime HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n",
  );
  await until(client, "HTTP/1.1 426");
  expect((await server.first).request).toMatchObject({
    method: "GET",
    path: "/v1/realtime",
    headers: { upgrade: "websocket" },
  });
});

describe("bodies", () => {
  const send = (url, body, encoding) => fetch(url, { method: "POST", body, headers: { "content-encoding": encoding } });
  const compressors = Object.entries({
    gzip: gzipSync,
    br: brotliCompressSync,
    zstd: zstdCompressSync,
    deflate: deflateSync,
  });

  test.each(compressors)("%s is decompressed", async (encoding, compress) => {
    await using server = await serve(wire("end"));
    await send(server.url, compress("héllo"), encoding);
    expect((await server.first).request.body).toBe("héllo");
  });

  test("a body that does not decompress is passed on, and invalid UTF-8 is marked", async () => {
    await using server = await serve(wire("end"));
    await send(server.url, Buffer.from([0x61, 0xff]), "gzip");
    expect((await server.first).request).toMatchObject({ body: "a\ufffd", invalidUtf8: true });
  });

  test.each([
    ["identity", (bytes) => bytes],
    ["gzip", gzipSync],
    ["zstd", zstdCompressSync],
  ])("above 64 MiB as %s is refused", async (encoding, compress) => {
    await using server = await serve(wire("end"));
    expect((await send(server.url, compress(Buffer.alloc(64 * MIB + 1)), encoding)).status).toBe(413);
    expect(server.events).toEqual(["too-large"]);
  });
});

test.each([
  ["br, gzip;q=0.5", "gzip"],
  ["gzip;q=0", null],
  ["identity", null],
])("with accept-encoding: %s, a reply that may be compressed has the encoding %s", async (accepted, encoding) => {
  await using server = await serve(wire("end", ["one", "two"], { gzip: true }));
  const response = await fetch(server.url, { method: "POST", headers: { "accept-encoding": accepted } });
  expect([response.headers.get("content-encoding"), await response.text()]).toEqual([encoding, "onetwo"]);
});
