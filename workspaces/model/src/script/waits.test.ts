import { expect, test } from "bun:test";
import { playScript } from "./player.ts";

const delegate = {
  name: "spawn",
  arguments: { task: "{{prompt}}" },
  deferred: true,
  capture: { id: "Started (\\w+)" },
  wait: { name: "wait", arguments: { agent: "{{id}}" } },
};

function playerWith(tool, result) {
  const turns = [{ delegate: { prompt: "Count.", turns: [{ say: "Nine." }] } }, { say: "Done." }];
  const script = { spec: { title: "", prompt: "", turns }, workspace: "/w", tools: { delegate: tool }, sideRules: [] };
  const player = playScript({ ...script, meets: () => false, resultOf: () => [result] });
  let number = 0;
  return async (system = "") => {
    const conversation = { model: "m", stream: false, system, tools: [], messages: [], options: {} };
    const request = { type: "request", number: ++number, dialect: "openai-chat", conversation };
    return (await player.answer({ request, run: 0, controls: {} })).reply;
  };
}

test("the parent waits once for a sub-agent that was only started, and loses no turn by it", async () => {
  const ask = playerWith(delegate, "Started a7.");
  const [spawn] = (await ask()).calls;
  expect(await ask("Count.")).toMatchObject({ say: "Nine." });
  expect((await ask()).calls).toMatchObject([{ name: "wait", arguments: '{"agent":"a7"}', awaits: spawn.id }]);
  expect(await ask()).toMatchObject({ say: "Done.", calls: [] });
});

test("a sub-agent that was refused is not waited for", async () => {
  const ask = playerWith(delegate, "Not allowed.");
  await ask();
  expect(await ask()).toMatchObject({ say: "Done.", calls: [] });
});

test("a sub-agent hands in its answer by the adapter's call, and its parent in words", async () => {
  const ask = playerWith({ name: "agent", deferred: true, answer: { name: "hand_in", arguments: { a: "{{say}}" } } });
  await ask();
  expect((await ask("Count.")).sayAs).toMatchObject({ name: "hand_in", arguments: '{"a":"Nine."}' });
  expect((await ask()).sayAs).toBeUndefined();
});
