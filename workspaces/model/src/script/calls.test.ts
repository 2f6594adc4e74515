import { expect, test } from "bun:test";
import { actionsOf, parseCase } from "standin/case";
import { callOf } from "./calls.ts";
import { withNulls } from "./nulls.ts";
import { tool } from "./testing/tools.ts";

const TOOLS = {
  read: { name: "view", arguments: { path: "{{path}}" }, options: { lines: { range: ["{{skipped}}", "{{count}}"] } } },
  shell: { name: "run", arguments: { line: "{{command}}" }, options: { timeout: { limit: "{{seconds}}" } } },
  edit: { name: "swap", arguments: { path: "{{path}}", old: "{{old}}", new: "{{new}}" } },
};

async function argumentsOf(turn, offered = ["view(path, range?)", "run(line, limit?)", "swap(path, old, new)"]) {
  const source = `{ title: T, prompt: P, turns: [${turn}] }`;
  const [{ spec }] = parseCase({ id: "c", file: "c", root: ".", source })[0].sessions;
  const context = { tools: TOOLS, workspace: "/w", offered: offered.map((one) => (one.name ? one : tool(one))) };
  return JSON.parse((await callOf(actionsOf(spec.turns[0])[0], "id", context)).arguments);
}

test("a call's options are sent in the tool's own terms, and only where the case gives them", async () => {
  expect(await argumentsOf("{ read: a, options: { lines: { first: 3, last: 7 } } }")).toEqual({
    path: "/w/a",
    range: [2, 5],
  });
  expect(await argumentsOf("{ shell: ls, options: { timeout: 1500ms } }")).toEqual({ line: "ls", limit: 2 });
  expect(await argumentsOf("{ read: a }")).toEqual({ path: "/w/a" });
});

test("an option that the adapter or the offered tool lacks is unsupported", async () => {
  const everywhere = argumentsOf("{ edit: { path: a, old: b, new: c }, options: { everywhere: true } }");
  await expect(everywhere).rejects.toMatchObject({
    verdict: "unsupported",
    message: "the adapter has no tools.edit.options.everywhere",
  });
  const timed = argumentsOf("{ shell: ls, options: { timeout: 1s } }", ["run(line)"]);
  await expect(timed).rejects.toMatchObject({ verdict: "unsupported", message: expect.stringContaining("run(line)") });
});

test.each([
  ["{ shell: ls, options: { everywhere: true } }", "everywhere is an option of edit"],
  ["{ calls: [{ read: a, options: { timeout: 1s } }] }", "timeout is an option of shell"],
  ["{ say: Hi., options: { timeout: 1s } }", "options belongs beside an action"],
  ["{ read: a, options: { lines: { first: 3, last: 2 } } }", "last cannot come before first"],
])("%s is refused", async (turn, message) => {
  await expect(argumentsOf(turn)).rejects.toThrow(message);
});

test.each([
  { type: ["integer", "null"] },
  { anyOf: [{ type: "integer" }, { type: "null" }] },
  { type: "INTEGER", nullable: true },
])("a required argument that may be null gets null, unless the call gives it: %j", async (limit) => {
  const offered = [tool("run(limit, line)", "", { limit })];
  expect(await argumentsOf("{ shell: ls }", offered)).toEqual({ line: "ls", limit: null });
  expect(await argumentsOf("{ shell: ls, options: { timeout: 1s } }", offered)).toEqual({ line: "ls", limit: 1 });
  expect(await argumentsOf("{ shell: ls, mangle: missing-key }", offered)).toEqual({ limit: null });
});

test("a required argument that may not be null is the adapter's to give", async () => {
  await expect(argumentsOf("{ shell: ls }", ["run(line, limit)"])).rejects.toThrow('the adapter leaves out "limit"');
});

test("nulls are filled in inside lists and behind references", () => {
  const change = {
    properties: { old: { type: "string" }, all: { type: ["boolean", "null"] } },
    required: ["old", "all"],
  };
  const schema = { properties: { edits: { items: { $ref: "#/$defs/change" } } }, $defs: { change } };
  expect(withNulls({ edits: [{ old: "a" }] }, schema)).toEqual({ edits: [{ old: "a", all: null }] });
});
