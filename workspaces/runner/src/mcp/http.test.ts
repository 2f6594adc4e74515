import { afterEach, expect, test } from "bun:test";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openMcpHost } from "./http.ts";

let host = { close() {} };
afterEach(() => host.close());

async function serving(script, mayWrite = () => true) {
  host = await openMcpHost(mayWrite, (fault) => expect(fault).toBeUndefined());
  host.serve({ notes: { http: { replies: "json", sessions: false }, ...script } });
  return (message, headers) =>
    fetch(`${host.origin}/notes`, { method: "POST", headers, body: JSON.stringify({ id: 1, ...message }) });
}
const codeOf = async (response) => [response.status, (await response.json()).error?.code];

test("a request that breaks the transport's rules is refused", async () => {
  const post = await serving({ http: "json", revision: "2026-07-28" });
  const list = { method: "tools/list" };
  expect(await codeOf(await post({ id: undefined }))).toEqual([400, -32700]);
  expect(await codeOf(await post(list))).toEqual([400, -32000]);
  const session = { "mcp-session-id": (await post({ method: "initialize" })).headers.get("mcp-session-id") };
  expect(await codeOf(await post(list, session))).toEqual([200, undefined]);
  expect(await codeOf(await post(list, { ...session, "mcp-protocol-version": "1999-01-01" }))).toEqual([400, -32000]);

  const stating = (revision, method = "tools/list") =>
    post(
      { ...list, params: { _meta: { "io.modelcontextprotocol/protocolVersion": revision } } },
      { "mcp-protocol-version": revision, "mcp-method": method },
    );
  expect(await codeOf(await stating("2026-07-28"))).toEqual([200, undefined]);
  expect(await codeOf(await stating("2026-07-28", "ping"))).toEqual([400, -32020]);
  expect(await codeOf(await stating("2099-01-01"))).toEqual([400, -32022]);
});

test("scripted answers go as they are written", async () => {
  const post = await serving({ answers: { "tools/list": { result: null }, other: { status: 502, body: "<html>" } } });
  expect(await (await post({ method: "tools/list" })).json()).toEqual({ jsonrpc: "2.0", id: 1, result: null });
  const page = await post({ method: "constructor" });
  expect([page.status, await page.text()]).toEqual([502, "<html>"]);
});

test("a server that has exited takes no more requests", async () => {
  const post = await serving({ tools: { crash: { does: "exit" } } });
  await expect(post({ method: "tools/call", params: { name: "crash" } })).rejects.toThrow();
  await expect(post({ method: "ping" })).rejects.toThrow();
});

test("a log is written neither through a link nor outside the session", async () => {
  const folder = mkdtempSync(join(tmpdir(), "standin-mcp-"));
  const [target, log] = [join(folder, "target"), join(folder, "log")];
  writeFileSync(target, "");
  symlinkSync(target, log);
  await expect(serving({ log })).rejects.toThrow("ELOOP");
  host.close();
  await expect(serving({ log: target }, () => false)).rejects.toThrow("outside the session");
  expect(readFileSync(target, "utf8")).toBe("");
  rmSync(folder, { recursive: true });
});
