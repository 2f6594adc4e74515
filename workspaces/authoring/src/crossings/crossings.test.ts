import { expect, test } from "bun:test";
import { parseCase } from "standin/case";
import { crossingsOf, gapsAmong } from "./crossings.ts";
import { APART } from "./features.ts";

function casesOf(yaml) {
  const prompt = /conversation:|runs:/.test(yaml) ? "" : "prompt: Go.\n";
  return parseCase({ id: "c", file: "c.yaml", root: ".", source: `title: T\n${prompt}${yaml}` });
}

const namesOf = (crossings) => crossings.map(({ features }) => features.join(" "));
const pairsIn = (yaml) => namesOf(crossingsOf(casesOf(yaml)).filter(({ cases }) => cases.length > 0));

const MCP = "mcp: {server: s, tool: t}";
const FULL = "settings: {contextWindow: 100}\nturns: [{shell: ls, usage: {input: 90}}]";
const STALLED = "turns: [{say: Hello, fault: stall}]";

test.each([
  ["settings: {hooks: {beforeTool: x}}\nturns: [delegate: {prompt: P, turns: [shell: ls]}]", ["hooks sub-agents"]],
  ["settings: {hooks: {stop: x}}\nturns: [error: auth]", ["hooks error:lasting"]],
  ["settings: {deny: [shell: rm]}\nturns: [{shell: ls, fault: reset}]", ["permissions fault:reset"]],
  [`turns: [{${MCP}, finish: length}]`, ["mcp finish:length"]],
  [`${FULL}\nside: {compaction: [fault: drop]}`, ["compaction fault:drop"]],
  [`${FULL}\nside: {compaction: [say: S]}\nsignal: {send: SIGKILL, when: {side: compaction}}`, ["compaction kill"]],
  [`${STALLED}\nsignal: {send: SIGTERM, when: {reply: 1}}`, ["interrupt fault:stall"]],
  [
    "runs: [{prompt: A, turns: [{say: Hi, finish: filtered}]}, {resume: true, prompt: B, turns: [say: Hi]}]",
    ["resume finish:filtered"],
  ],
  [`conversation: [{prompt: A, turns: [${MCP}], user: [await: {file: f}, cancel]}]`, ["mcp cancel"]],
  [
    `conversation: [{prompt: A, turns: [{shell: ls, times: 2}, ${MCP}], user: [await: {request: 3}, steer: B]}]`,
    ["mcp steering"],
  ],
])("in %p, these meet: %p", (yaml, pairs) => {
  expect(pairsIn(yaml)).toEqual(pairs);
});

test.each([
  ["are only named", "tags: [hooks, mcp]\nturns: [say: Hi]"],
  ["are in different turns", `turns: [${MCP}, {say: Hi, fault: reset}]`],
  ["have no call for a guard", "settings: {deny: [shell: rm], hooks: {beforeTool: x}}\nturns: [error: server]"],
  ["are in a call that is never sent", `turns: [{${MCP}, fault: {kind: close, at: start}}]`],
  ["are in an optional turn", `turns: [say: Hi, {${MCP}, fault: reset, optional: true}]`],
  ["are in a control", `turns: [say: Hi]\ncontrol: {turns: [{${MCP}, fault: reset}]}`],
  ["are in a summary that need not come", `${FULL}\nside: {compaction: [{fault: drop, optional: true}]}`],
  ["are a fault and a signal before it", `${STALLED}\nsignal: {send: SIGINT, when: {request: 1}}`],
  ["are in runs that share no session", "runs: [{prompt: A, turns: [error: auth]}, {prompt: B, turns: [say: Hi]}]"],
])("features do not meet if they %s", (_how, yaml) => {
  expect(pairsIn(yaml)).toEqual([]);
});

test("only a portable case closes a gap", () => {
  const gapsOf = (extra) => namesOf(gapsAmong(crossingsOf(casesOf(`turns: [{${MCP}, fault: reset}]\n${extra}`))));
  expect(gapsOf("")).not.toContain("mcp fault:reset");
  expect(gapsOf("needs: contract")).toContain("mcp fault:reset");
});

test("each kind of pairs that need no case holds a pair of its own", () => {
  expect(new Set(crossingsOf([]).flatMap(({ apart }) => apart ?? []))).toEqual(new Set(APART));
});
