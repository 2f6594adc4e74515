import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { run } from "../../testing/cli.ts";

const scratch = scratchFolders();
const play = async (text, ...args) => (await run(scratch({ "cases/c.yaml": `title: T\n${text}` }), args)).results[0];
const ADAPTERS = join(import.meta.dir, "../../../../adapters");
const referenceWith = (entry) =>
  readFileSync(join(ADAPTERS, "reference.yaml"), "utf8")
    .replace("name: reference", "name: own")
    .replace("root: ", `root: ${ADAPTERS}/`)
    .replace(new RegExp(`${entry.split(":")[0]}: .*`), entry);
const MAKES = `{ shell: "echo 'made a.b+'$$", capture: { made: 'made (\\S+)' } }`;
const USES = `{ shell: "echo 'got {{made}}'", result: { matches: '^got {{made}}\\n', contains: got a.b+ } }`;

test.each([
  ["a later turn", `prompt: Go.\nturns: [${MAKES}, ${USES}, say: Done.]`],
  [
    "a sub-agent and its prompt",
    `prompt: Go.\nturns: [${MAKES}, delegate: { prompt: "See {{made}}.", turns: [${USES}, say: Seen.] }, say: Done.]`,
  ],
  [
    "the parent of a sub-agent",
    `prompt: Go.\nturns: [delegate: { prompt: Make., turns: [${MAKES}, say: Made.] }, ${USES}, say: Done.]`,
  ],
  ["a later run", `runs: [{ prompt: A., turns: [${MAKES}, say: Ok.] }, { prompt: B., turns: [${USES}, say: Ok.] }]`],
  [
    "a later prompt",
    `conversation: [{ prompt: A., turns: [${MAKES}, say: Ok.] }, { prompt: B., turns: [${USES}, say: Ok.] }]`,
  ],
  ["a when", `prompt: Go.\nturns: [${MAKES}, { when: { results: { contains: "{{made}}" } }, say: Done. }]`],
])("a captured value reaches %s", async (_, text) => {
  expect(await play(text)).toMatchObject({ verdict: "pass", failures: [] });
});

test("a later matcher can fail on a captured value", async () => {
  const { verdict, failures } = await play(
    `prompt: Go.\nturns: [${MAKES}, { say: Done., request: { user: { contains: "{{made}}" } } }]`,
  );
  expect(verdict).toBe("fail");
  expect(failures[0].message).toMatch(/does not contain "a\.b\+\d+"/);
});

test.each([
  ["", "error", '{{x}} has no value: /made (.)/ finds nothing in the result "hi'],
  ["result: { contains: made }, ", "fail", 'the result of turn 1 (shell) does not contain "made"'],
])("a pattern that finds nothing, beside [%s], gives %s", async (result, verdict, message) => {
  const played = await play(`prompt: Go.
turns: [{ shell: echo hi, ${result}capture: { x: 'made (.)' } }, shell: "touch {{x}}", say: Done.]
expect: { exit: 0, files: { x: "" } }`);
  expect(played.verdict).toBe(verdict);
  expect(played.failures.map((failure) => failure.message)).toEqual([expect.stringContaining(message)]);
});

test("jobs are read and stopped by the ids that the harness gave them", async () => {
  const { verdict } = await play(`prompt: Go.
turns:
  - calls:
      - startJob: { name: a, command: echo a$((1+1)); touch a; sleep 9 }
      - startJob: { name: b, command: echo b$((1+2)); touch b; sleep 9 }
  - shell: until test -e a -a -e b; do sleep 0.02; done
  - { readJob: b, result: { contains: b3 } }
  - { stopJob: a, result: { contains: Ended job-1 } }
  - say: Done.`);
  expect(verdict).toBe("pass");
});

test.each([
  ["startJob: { name: shell, arguments: { command: 'true' }, capture: { id: 'PID (.)' } }", "/PID (.)/ finds nothing"],
  ["startJob: { name: shell, arguments: { command: 'true' } }", "tools.startJob does not capture it"],
])("an adapter with %s is to blame for a job without an id", async (entry, message) => {
  const folder = scratch({
    "cases/c.yaml": "title: T\nprompt: Go.\nturns: [startJob: { name: a, command: x }, readJob: a, say: Done.]",
    "own.yaml": referenceWith(entry),
  });
  const [result] = (await run(folder, ["--harness", "own.yaml"])).results;
  expect(result.verdict).toBe("error");
  expect(result.failures[0].message).toContain(message);
});

test("an adapter whose deferred tool does not stop a job is to blame for that", async () => {
  const folder = scratch({
    "cases/c.yaml": "title: T\nprompt: Go.\nturns: [startJob: { name: a, command: sleep 9 }, stopJob: a, say: Done.]",
    "own.yaml": referenceWith("stopJob: { name: job_stop, deferred: true }"),
  });
  const [result] = (await run(folder, ["--harness", "own.yaml"])).results;
  expect(result.verdict).toBe("error");
  expect(result.failures[0].message).toContain('deferred tool "job_stop" does not work');
}, 30_000);
