import { afterEach, describe, expect, test } from "bun:test";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { openMcpHost } from "./http.ts";

// The well-behaved forms of a scripted server, as the protocol's official client sees them.

const CURRENT = "2026-07-28";
const chores = [];
afterEach(async () => {
  for (const chore of chores.splice(0).reverse()) await chore();
});

async function transportTo(script) {
  const folder = mkdtempSync(join(tmpdir(), "standin-mcp-"));
  chores.push(() => rmSync(folder, { recursive: true }));
  const whole = { ...script, transcript: join(folder, script.http ? "." : "new", "transcript") };
  const transcript = () => readFileSync(whole.transcript, "utf8").trim().split("\n").map(JSON.parse);
  if (!script.http) {
    writeFileSync(join(folder, "script"), JSON.stringify(whole));
    const args = [join(import.meta.dir, "stdio.ts"), join(folder, "script")];
    return { transcript, transport: new StdioClientTransport({ command: process.execPath, args }) };
  }
  const faults = [];
  const host = await openMcpHost(
    () => true,
    (fault) => faults.push(fault),
  );
  chores.push(() => {
    host.close();
    expect(faults).toEqual([]);
  });
  host.serve({ notes: whole });
  return { transcript, transport: new StreamableHTTPClientTransport(new URL(`${host.origin}/notes`)) };
}

async function connected(script, options = {}) {
  const { transport, transcript } = await transportTo(script);
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" }, ...options });
  const errors = [];
  client.onerror = (error) => errors.push(error.message);
  await client.connect(transport);
  chores.push(() => client.close());
  const names = async () => (await client.listTools()).tools.map(({ name }) => name);
  const call = (name, more) => client.callTool({ name, arguments: { n: 1 } }, more);
  return { client, errors, names, call, transcript };
}

const text = (said) => ({ type: "text", text: said });
const PARTS = [
  text("a"),
  { type: "image", mimeType: "image/png", data: "AAAA" },
  { type: "audio", mimeType: "audio/wav", data: "AAAA" },
  { type: "resource", resource: { uri: "note://1", text: "b" } },
  { type: "resource_link", uri: "note://2", name: "two" },
];
const inBothEras = (ways) => ways.flatMap((http) => ["2025-11-25", CURRENT].map((revision) => [http, revision]));

describe.each(inBothEras([undefined, "json", { replies: "events", sessions: false }]))("%j, %s", (http, revision) => {
  test("tools come in pages, and each kind of answer is understood", async () => {
    const tools = {
      echo: "got {{arguments}}",
      parts: { content: PARTS },
      data: { structured: { n: 2 } },
      sulk: { result: "no", does: "error" },
      broken: { answer: { error: { code: -32603, message: "out of ink" } } },
    };
    const { client, errors, names, call, transcript } = await connected({ http, revision, tools, pageSize: 2 });
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(await names()).toEqual(Object.keys(tools));
    expect(transcript().filter(({ method }) => method === "tools/list")).toHaveLength(3);
    expect((await call("echo")).content).toEqual([text('got {"n":1}')]);
    expect((await call("parts")).content).toEqual(PARTS);
    expect(await call("data")).toMatchObject({ content: [], structuredContent: { n: 2 } });
    expect(await call("sulk")).toMatchObject({ content: [text("no")], isError: true });
    await expect(call("broken")).rejects.toThrow("out of ink");
    expect(errors).toEqual([]);
  });
});

describe.each(inBothEras([undefined, "events", "padded-events"]))("%j, %s", (http, revision) => {
  test("progress and questions come before the answer, and a change of tools is announced", async () => {
    const tools = {
      ask: { result: "done", sends: ["progress", "ping", "roots", "elicitation"] },
      swap: { adds: ["late"], removes: ["ask"] },
      late: "here",
    };
    const changed = Promise.withResolvers();
    const { client, errors, names, call } = await connected(
      { http, revision, tools },
      {
        capabilities: { roots: {}, elicitation: { form: {} } },
        listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: changed.resolve } },
      },
    );
    const seen = [];
    client.setRequestHandler("roots/list", () => seen.push("roots") && { roots: [] });
    client.setRequestHandler("elicitation/create", () => seen.push("elicitation") && { action: "decline" });
    expect(await names()).toEqual(["ask", "swap"]);
    const { content } = await call("ask", { onprogress: ({ total }) => total === 4 && seen.push("progress") });
    expect(content).toEqual([text("done")]);
    expect(seen).toEqual(expect.arrayContaining(["roots", "elicitation"]));
    if (http) expect(seen).toContain("progress");
    await call("swap");
    await changed.promise;
    expect(await names()).toEqual(["swap", "late"]);
    if (http) expect(errors).toEqual([]);
  });
});

test("a client is sent only what it has asked for or declared", async () => {
  const tools = { ask: { result: "done", sends: ["progress", "roots", "elicitation", "log"] } };
  const { client, call, transcript } = await connected({ http: "events", tools });
  const logged = [];
  client.setNotificationHandler("notifications/message", ({ params }) => void logged.push(params.level));
  await call("ask");
  await client.setLoggingLevel("error");
  await call("ask");
  expect(logged).toEqual(["info"]);
  expect(transcript().filter(({ from, method }) => from === "server" && method)).toHaveLength(1);
});

test("what an older revision does not know goes as text", async () => {
  const tools = { parts: { content: PARTS, structured: { n: 2 } } };
  const { client, call } = await connected({ revision: "2024-11-05", tools });
  expect(client.getNegotiatedProtocolVersion()).toBe("2024-11-05");
  const { content, structuredContent } = await call("parts");
  expect(content.map(({ type }) => type)).toEqual(["text", "image", "text", "resource", "text", "text"]);
  expect([content[4].text, content[5].text]).toEqual([expect.stringContaining("note://2"), '{"n":2}']);
  expect(structuredContent).toBeUndefined();
});

test("a server of the current revision still shakes hands with an older client", async () => {
  const script = { http: "events", revision: CURRENT, tools: { count: "7" } };
  const { client, call } = await connected(script, { versionNegotiation: { mode: "legacy" } });
  expect(client.getNegotiatedProtocolVersion()).toBe("2025-11-25");
  expect((await call("count")).content).toEqual([text("7")]);
});

test("an expired session gets 404, and a dropped connection spares the next call", async () => {
  const tools = { count: "7", cut: { does: "drop" }, restart: { result: "bye", does: "expire" } };
  const { call, transcript } = await connected({ http: "json", tools });
  await expect(call("cut")).rejects.toThrow();
  expect((await call("restart")).content).toEqual([text("bye")]);
  await call("count").catch(() => {});
  expect(transcript()).toContainEqual(expect.objectContaining({ from: "server", status: 404 }));
});
