import { expect, test } from "bun:test";
import { isSurelyServed, mcpServer } from "./mcp-server.ts";

test.each([
  [{ tools: { t: { does: "drop" } } }, "tools.t.does", "needs a server with http"],
  [{ answers: { ping: { status: 500 } } }, "answers.ping", "needs a server with http"],
  [{ http: "json", lingers: true }, "lingers", "no process"],
  [{ http: "events", tools: { t: { sends: [{ stdout: "x" }] } } }, "tools.t.sends.0", "no process"],
  [{ http: "json", tools: { t: { sends: ["ping"] } } }, "tools.t.sends", "use http: events"],
  [{ http: { replies: "json", sessions: false }, tools: { t: { does: "expire" } } }, "tools.t.does", "no sessions"],
  [{ http: "json", revision: "2024-11-05" }, "revision", "2025-03-26"],
  [{ tools: { t: { adds: ["u"] } } }, "tools.t.adds.0", 'no tool named "u"'],
  [{ tools: { t: { content: [], result: "x" } } }, "tools.t.result", "give one of them"],
  [{ launcher: "echo hi" }, "launcher", '"$@"'],
])("%j is refused", (server, place, words) => {
  const issues = mcpServer.safeParse(server).error.issues.map(({ path, message }) => [path.join("."), message]);
  expect(issues).toEqual([[place, expect.stringContaining(words)]]);
});

test("a tool is sure to be served only if the server is plain, and no call adds or removes it", () => {
  const tools = { swap: { adds: ["late"], removes: ["early"] }, late: "", early: "" };
  expect(["swap", "late", "early", "none"].filter((name) => isSurelyServed(name, { tools }))).toEqual(["swap"]);
  expect(isSurelyServed("swap", { tools, start: "1s" })).toBe(false);
});
