import { expect, test } from "bun:test";
import { parseCase } from "standin/case";
import { meetsRequest } from "standin/judge";
import { matchTools } from "./match-tools.ts";
import { playScript } from "./player.ts";
import { sideKindOf } from "./side.ts";
import { tool } from "./testing/tools.ts";

const OFFERED = ["read(path)", "write(path, content)", "edit(path, old, new)", "shell(command)", "glob(pattern)"].map(
  (signature) => tool(signature),
);
const HTTP = { method: "POST", path: "/v1/messages", headers: { "x-job": "make-title" }, body: "Summarise this" };

/** Gives a function that sends the player one request. */
function playing(yaml, { tools = {}, offered = OFFERED, sideRules = [], files = {} } = {}) {
  const source = `title: T\n${yaml.startsWith("runs") ? "" : "prompt: P\n"}${yaml}`;
  const [{ spec }] = parseCase({ id: "c", file: "c", root: ".", source })[0].sessions;
  const script = { spec, workspace: "/w", tools: { ...matchTools(OFFERED), ...tools }, sideRules };
  const player = playScript({ ...script, meets: meetsRequest });
  return ({ text = "", side, run = 0 } = {}) => {
    const messages = [{ role: "user", parts: [{ type: "text", text }] }];
    const conversation = { system: "", tools: side ? [] : offered, messages, options: {} };
    const request = { type: "request", number: 1, side, http: HTTP, conversation, violations: [] };
    return player.answer({ request, run, controls: { readFile: async (path) => files[path] } });
  };
}

async function said(ask, ...requests) {
  const texts = [];
  for (const request of requests) texts.push((await ask(request))?.reply.say);
  return texts;
}

const callsOf = async (turn, options) => (await playing(`turns: [${turn}]`, options)()).reply.calls;
const sent = async (turn, options) => (await callsOf(turn, options)).map((call) => `${call.name} ${call.arguments}`);

test("each main request takes the next turn, as often as times says, until there is none", async () => {
  const ask = playing("turns: [{ say: a, times: 2 }, { say: b, optional: true }]");
  expect(await said(ask, {}, {}, {}, {})).toEqual(["a", "a", "b", undefined]);
  expect(await said(playing("turns: [{ say: a, times: forever }]"), {}, {}, {})).toEqual(["a", "a", "a"]);
});

test("a when turn stands outside the queue, and the last one that matches goes on answering", async () => {
  const when = "when: { contains: sub }";
  const ask = playing(`turns: [{ say: a }, { say: x, ${when} }, { say: y, ${when} }, { say: b }]`);
  const sub = { text: "sub" };
  expect(await said(ask, sub, {}, sub, sub, {}, {})).toEqual(["x", "a", "y", "y", "b", undefined]);
  const counted = playing(`turns: [{ say: x, ${when}, times: 1 }, { say: a }]`);
  expect(await said(counted, sub, sub)).toEqual(["x", "a"]);
});

test("each run has its own turns, and no call id comes twice in a session", async () => {
  const ask = playing("runs: [{ prompt: P, turns: [{ read: a }, { say: x }] }, { prompt: Q, turns: [{ read: a }] }]");
  const [first, second] = [await ask(), await ask({ run: 1 })];
  expect(second.turn).toEqual(["runs", 1, "turns", 0]);
  expect(second.reply.calls[0].id).not.toBe(first.reply.calls[0].id);
});

test("side requests take no turn, and are answered in the form that their rule gives", async () => {
  const sideRules = [{ kind: "title", tools: false, reply: "<t>{{say}}</t>" }];
  const ask = playing("turns: [{ say: a }]\nside: { title: [{ say: Name }] }", { sideRules });
  expect(await said(ask, { side: "title" }, { side: "title" }, {})).toEqual([
    "<t>Name</t>",
    "<t>The work so far is complete, and nothing else needs noting.</t>",
    "a",
  ]);
});

test("a compaction is reported as large as the history that it repeats", async () => {
  const ask = playing("turns: [{ say: a, usage: { input: 9000 } }]");
  await ask();
  expect((await ask({ side: "compaction" })).reply.usage).toEqual({ input: 9000 });
});

test.each([
  [{}, OFFERED, undefined],
  [{}, [], "other"],
  [{}, undefined, undefined],
  [{ path: "/messages", headers: { "X-Job": "title" }, body: ["Summarise", "this"] }, OFFERED, "ruled"],
  [{ path: "/messages", headers: { "x-absent": "title" } }, OFFERED, undefined],
  [{ body: ["Summarise", "that"] }, OFFERED, undefined],
  [{ body: "Summarise", tools: false }, OFFERED, undefined],
  [{ body: "Summarise", tools: false }, [], "ruled"],
])("side rule %# (%j) holds only where all its parts do", (rule, tools, kind) => {
  const rules = Object.keys(rule).length > 0 ? [{ kind: "ruled", ...rule }] : [];
  const conversation = tools && { tools, messages: [], options: {} };
  expect(sideKindOf({ endpoint: "generate", conversation }, HTTP, rules)).toBe(kind);
});

test.each([
  ["text", "other"],
  ["result", undefined],
])("a request with no room for an answer, which ends in a %s, is of the side kind %p", (type, kind) => {
  const conversation = { tools: OFFERED, messages: [{ role: "user", parts: [{ type }] }], options: { max_tokens: 1 } };
  expect(sideKindOf({ endpoint: "generate", conversation }, HTTP, [])).toBe(kind);
});

test("errors and faults come in their long forms", async () => {
  const ask = playing("turns: [{ error: { kind: rate-limit, retryAfter: 2s } }, { say: a, fault: close }]");
  expect((await ask()).reply.error).toEqual({ kind: "rate-limit", retryAfterMs: 2000 });
  expect((await ask()).reply.fault).toEqual({ kind: "close", at: "before-finish" });
});

test("actions become the harness's tools, with absolute paths and their text untouched", async () => {
  const calls = "{ read: ../a }, { read: /b }, { write: { path: c, content: '{{path}} $&' } }, { tool: { name: z } }";
  expect(await sent(`{ calls: [${calls}] }`)).toEqual([
    'read {"path":"/w/../a"}',
    'read {"path":"/b"}',
    'write {"path":"/w/c","content":"{{path}} $&"}',
    "z {}",
  ]);
  expect(await callsOf("{ read: a, id: '' }")).toMatchObject([{ id: "", chosenId: true }]);
});

test("a path is quoted for a shell", async () => {
  const tools = { read: { name: "shell", arguments: { command: "echo {{path|quote}}" } } };
  const [call] = await callsOf(`{ read: "it's $a" }`, { tools });
  expect(Bun.spawnSync(["sh", "-c", JSON.parse(call.arguments).command]).stdout.toString()).toBe("/w/it's $a\n");
});

test("a patch is built from the file as the earlier calls of the reply will leave it", async () => {
  const options = {
    tools: { edit: { name: "patch", input: "{{patch}}" } },
    offered: [{ name: "patch", description: "", freeform: true }],
    files: { "/w/a": "one two\n" },
  };
  const edits = "{ edit: { path: a, old: one, new: 1 } }, { edit: { path: a, old: two, new: 2 } }";
  const [, second] = await callsOf(`{ calls: [${edits}] }`, options);
  expect(second).toMatchObject({ freeform: true, arguments: expect.stringContaining("@@\n-1 two\n+1 2\n") });
});

test("a write over a file uses the overwrite tool", async () => {
  const tools = { overwrite: { name: "edit", arguments: { path: "{{path}}", old: "{{old}}", new: "{{content}}" } } };
  const writes = "{ calls: [{ write: { path: a, content: x } }, { write: { path: a, content: y } }] }";
  expect(await sent(writes, { tools })).toEqual([
    'write {"path":"/w/a","content":"x"}',
    'edit {"path":"/w/a","old":"x","new":"y"}',
  ]);
});

test("an MCP call has the case's own arguments, even where they leave one out", async () => {
  const options = { tools: { mcp: { name: "{{server|underscores}}_{{tool}}" } }, offered: [tool("a_b_t(x, y)")] };
  expect(await sent("{ mcp: { server: a-b, tool: t, arguments: { x: 1 } } }", options)).toEqual(['a_b_t {"x":1}']);
});

test.each([
  ["shell: ls, mangle: truncated", 'shell {"comman'],
  ["shell: ls, mangle: not-json", "shell these are not the arguments"],
  ["tool: { name: read, arguments: { x: 1, path: a } }, mangle: missing-key", 'read {"x":1}'],
  ["shell: ls, mangle: wrong-type", 'shell {"command":{"unexpected":true}}'],
  ["tool: { name: z, arguments: { x: {} } }, mangle: wrong-type", 'z {"x":true}'],
])("%s damages the arguments", async (turn, call) => {
  expect(await sent(`{ ${turn} }`)).toEqual([call]);
});

test.each([
  ["read: a", { read: { name: "cat" } }, "error", 'calls the tool "cat", but the harness offers only: read, write'],
  ["read: a", { read: { name: "read" } }, "error", 'the adapter leaves out "path", but the harness offers read(path)'],
  ["read: a", { read: { name: "shell", input: "x" } }, "error", "but the harness offers shell(command)"],
  ["tool: { name: z }, mangle: missing-key", {}, "error", "needs an argument to damage"],
  ["grep: a", {}, "unsupported", "no tool of this harness could be matched to grep"],
  ["glob: { pattern: a, path: b }", {}, "unsupported", "is not given a path to search in"],
])("%s with %j is not charged to the harness", async (turn, tools, verdict, message) => {
  const obstacle = await callsOf(`{ ${turn} }`, { tools }).catch((error) => error);
  expect(obstacle).toMatchObject({ verdict, path: ["turns", 0, turn.split(":")[0]] });
  expect(obstacle.message).toContain(message);
});

test("a tool's asking adds arguments under approval: ask alone, and null makes the call unsupported there", async () => {
  const shell = { name: "shell", arguments: { command: "{{command}}" } };
  const called = (approval, asking) =>
    playing(`turns: [{ shell: a }]\nsettings: { approval: ${approval} }`, { tools: { shell: { ...shell, asking } } })()
      .then(({ reply }) => JSON.parse(reply.calls[0].arguments))
      .catch((obstacle) => obstacle.verdict);
  expect(await called("ask", { why: "To run {{command}}" })).toEqual({ command: "a", why: "To run a" });
  expect(await called("all", { why: "To run {{command}}" })).toEqual({ command: "a" });
  expect(await called("ask", null)).toBe("unsupported");
  expect(await called("read-only", null)).toEqual({ command: "a" });
});

test.each([
  ["settings: { approval: read-only }", false],
  ["settings: { deny: [{ read: a }] }", false],
  ["", true],
])("with %p and deferred: %p, a tool that was not offered is called all the same", async (settings, deferred) => {
  const ask = playing(`turns: [{ read: a }]\n${settings}`, { tools: { read: { name: "hidden", deferred } } });
  expect((await ask()).reply.calls).toMatchObject([{ name: "hidden" }]);
});
