import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { skippedIn } from "../../../../engine/src/testing/patient.ts";
import { loadCases, runCase } from "../../api/index.ts";
import { fixture, run, standin } from "../../testing/cli.ts";

const scratch = scratchFolders();
const ONLY_ACP = `name: talker
acp: ["{{bun}}", "{{root}}/agent.mjs"]
tools: { shell: { name: bash, arguments: { command: "{{command}}" } } }
`;
const plain = (said) => `title: T\nprompt: Go.\nturns: [{ say: Done. }]\nexpect: { stdout: { contains: ${said} } }`;
const TALK = "title: T\nconversation: [{ prompt: Hi., turns: [{ say: Hello. }], expect: { ends: done } }]";
const project = (files) =>
  scratch({
    "agent/agent.mjs": fixture("acp-agent.mjs"),
    "agent/a.yaml": ONLY_ACP,
    "cases/plain.yaml": plain("Done."),
    "cases/talk.yaml": TALK,
    ...files,
  });
const ways = ({ results }) => results.map((result) => [result.case, result.verdict, result.via]);

test("an adapter with acp and no command plays every case over ACP, and is probed so", async () => {
  const cwd = project();
  expect(ways(await run(cwd, ["--harness", "agent/a.yaml"]))).toEqual([
    ["plain", "pass", "acp"],
    ["talk", "pass", "acp"],
  ]);
  expect((await standin(cwd, ["harness", "probe", "agent/a.yaml"])).stdout).toMatch(
    /^talker \w+ via acp.*conversations +acp/s,
  );
  expect(await standin(cwd, ["harness", "probe", "agent/a.yaml", "--via", "terminal"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the adapter of talker has no screen"),
  });
});

test("an adapter with neither is refused", async () => {
  const { code, stderr } = await run(project({ "agent/a.yaml": "name: mute" }), ["--harness", "agent/a.yaml"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("an adapter needs a command, or acp")]);
});

test("--last-failed repeats the way, and a pass in another way leaves the failure owed", async () => {
  const cwd = project({ "cases/plain.yaml": plain("Gone.") });
  await run(cwd, ["--via", "acp"]);
  expect(ways(await run(cwd, ["--last-failed", "--harness", "reference"]))).toEqual([["plain", "fail", "acp"]]);
  writeFileSync(join(cwd, "cases/plain.yaml"), plain("Done."));
  expect(ways(await run(cwd, ["--last-failed", "--via", "terminal"]))).toEqual([["plain", "unsupported", "terminal"]]);
  expect(ways(await run(cwd, ["--last-failed"]))).toEqual([["plain", "pass", "acp"]]);
  expect(Object.keys(JSON.parse(readFileSync(join(cwd, ".standin/durations.json"), "utf8")).durations).sort()).toEqual([
    "reference.acp plain",
    "reference.acp talk",
    "reference.terminal plain",
  ]);
});

test("shards that were run in different ways are not merged", async () => {
  const cwd = project();
  await run(cwd, ["--shard", "1/2", "--out", "one"]);
  await run(cwd, ["--shard", "2/2", "--out", "two", "--via", "acp"]);
  expect(await standin(cwd, ["report", "one", "two"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("had another --via"),
  });
});

test("the API takes a way, and its result names it", async () => {
  const cwd = project();
  const [one] = loadCases(join(cwd, "cases/plain.yaml"));
  const options = { harness: "reference", out: join(cwd, "out") };
  expect(await runCase(one, { ...options, via: "acp" })).toMatchObject({ verdict: "pass", via: "acp" });
  await expect(runCase(one, { ...options, via: "post" })).rejects.toThrow("via is one of acp, terminal");
});

test("record declines a conversation, and fuzz varies it without mutating it", async () => {
  const cwd = project();
  await run(cwd, ["cases/talk.yaml", "--out", "out"]);
  const recorded = await standin(cwd, ["record", "out/talk.reference.jsonl", "--out", "new.yaml"]);
  const fuzzed = await standin(cwd, ["fuzz", "cases/talk.yaml", "--runs", "1", "--seed", "1"]);
  expect([recorded, fuzzed]).toMatchObject([
    { code: 2, stderr: expect.stringContaining("a conversation cannot be recorded") },
    { code: 0, stdout: expect.stringContaining("no mutations, as it is a conversation") },
  ]);
});

test("--time-scale skips the back-off of an ACP agent", async () => {
  const limited = "{ error: { kind: rate-limit, retryAfter: 20s } }, { say: Done., request: { after: 20s } }";
  const cwd = project({ "cases/plain.yaml": `title: T\nprompt: Go.\ntimeout: 2m\nturns: [${limited}]` });
  const ran = await run(cwd, ["cases/plain.yaml", "--via", "acp", "--time-scale", "1000"]);
  expect(ways(ran)).toEqual([["plain", "pass", "acp"]]);
  expect(skippedIn(resolve(cwd, ran.results[0].trace))).toBeGreaterThan(0);
});
