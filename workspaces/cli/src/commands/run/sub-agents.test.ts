import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { run } from "../../testing/cli.ts";

const scratch = scratchFolders();
const play = (text, ...args) => run(scratch({ "cases/c.yaml": `title: T\nprompt: Count.\n${text}` }), args);
const delegating = (turns) => `turns: [delegate: { prompt: Count., turns: [${turns}] }, say: Done.]`;

test("a sub-agent's requests take its turns, and are no breach of the parent's prefix", async () => {
  const { results } = await play(`invariants: [stable-prefix]
${delegating("{ shell: echo $((40+2)), result: { contains: '42' } }, say: Nine.")}`);
  expect(results).toMatchObject([{ verdict: "pass" }]);
});

test("the turns of a sub-agent that was never started are not owed", async () => {
  const { results } = await play(`turns:
  - say: Done.
  - { delegate: { prompt: More., turns: [{ say: Nine., request: { contains: More. } }] }, optional: true }`);
  expect(results).toMatchObject([{ verdict: "pass" }]);
});

test.each([
  ["say: Nine., say: Ten.", "fail", "sub-agent turn 2 (say) under turn 1 (delegate) was never used"],
  ["shell: echo hi", "fail", "came after the last turn, sub-agent turn 1 (shell) under turn 1 (delegate)"],
  ["{ shell: echo hi, result: { contains: ho } }, say: Nine.", "fail", "the result of sub-agent turn 1 (shell)"],
  ["delegate: { prompt: Deeper., turns: [] }", "unsupported", 'does not offer its sub-agent the tool "task"'],
])("a sub-agent with the turns [%s] gives %s", async (turns, verdict, message) => {
  const { results } = await play(delegating(turns));
  expect(results[0].verdict).toBe(verdict);
  expect(results[0].failures[0].message).toContain(message);
});

test("a tool that a sub-agent lacks is unsupported in a conversation that asks, too", async () => {
  const prompt = `{ prompt: Count., ${delegating("delegate: { prompt: Deeper., turns: [] }")} }`;
  const text = `title: T\nsettings: { approval: ask }\nconversation: [${prompt}]`;
  expect((await run(scratch({ "cases/c.yaml": text }), [])).results).toMatchObject([{ verdict: "unsupported" }]);
});

test("a harness whose adapter names no tool for it is not given the case", async () => {
  const { results } = await play(delegating("say: Nine."), "--harness", "hollow");
  expect(results[0].verdict).toBe("unsupported");
  expect(results[0].failures[0].message).toContain("delegate: { name: TOOL_NAME");
});
