import { expect, test } from "bun:test";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { AGENT, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();

const ONE_TURN = "title: T\nprompt: Go.\nturns: [{ say: Hi. }]\n";
const TWO_RUNS = "runs: [{ prompt: A, turns: [{ say: a }] }, { prompt: B, resume: true, turns: [{ say: b }] }]";

// The report reads what a case lacks from the engine's words, so this holds the two together.
test.each([
  [
    `title: T\n${TWO_RUNS}`,
    `${ONE_TURN}settings: { approval: ask }`,
    `${ONE_TURN}settings: { deny: [{ shell: rm }] }`,
    `${ONE_TURN}settings: { hooks: { stop: "true" } }`,
    `${ONE_TURN}side: { compaction: [{ say: S, optional: true }] }`,
  ],
  [
    `${ONE_TURN}settings: { maxTurns: 3 }`,
    `${ONE_TURN}settings: { instructions: Be brief. }`,
    `${ONE_TURN}settings: { commands: { go: Go on. } }`,
    `${ONE_TURN}settings: { skills: { one: { description: D, body: B } } }`,
    `${ONE_TURN}env: { KEPT: "{{sessions}}" }`,
  ],
])("the lines that end a run unlock its cases when they are pasted into the adapter (%#)", async (...cases) => {
  const cwd = folderOf({
    "agent/main.mjs": AGENT,
    "agent/a.yaml": 'name: a\ncommand: [node, "{{root}}/main.mjs", "{{prompt}}"]\n',
    "cases/contract.yaml": `${ONE_TURN}needs: contract`,
    ...Object.fromEntries(cases.map((source, index) => [`cases/${index}.yaml`, source])),
  });
  const report = async () => (await standin(cwd, ["run", "cases", "--harness", "agent/a.yaml"])).stdout;
  const first = await report();
  expect(first).toContain("5 unsupported");
  expect(first).toContain("Left out and not rated: 1 case");

  const lines = /to its adapter\n(.*)Replace the words/s.exec(first)[1];
  appendFileSync(join(cwd, "agent/a.yaml"), lines.replace(/^ {2}/gm, ""));
  const second = await report();
  expect(second).toContain("Pass rate");
  expect(second).not.toContain("unsupported");
});
