import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { fixture, run } from "../../testing/cli.ts";

const scratch = scratchFolders();
const adapter = (habit = "none") => `name: talker
command: ["false", "{{prompt}}"]
acp:
  command: ["{{bun}}", "{{root}}/agent.mjs", ${habit}]
  settings: { approval: { all: { mode: free }, ask: { mode: careful } } }
tools: { shell: { name: bash, arguments: { command: "{{command}}" } } }
`;
const project = (cases, habit) =>
  scratch({
    "agent/agent.mjs": fixture("acp-agent.mjs"),
    "agent/a.yaml": adapter(habit),
    ...Object.fromEntries(Object.entries(cases).map(([name, text]) => [`cases/${name}.yaml`, `title: T\n${text}`])),
  });
const play = (text, habit, ...args) => run(project({ c: text }, habit), ["--harness", "agent/a.yaml", ...args]);

const GREETING = "conversation: [{ prompt: Hi., turns: [{ say: Hello. }], expect: { shown: { contains: Hello. } } }]";
const CANCEL_COMMAND = `settings: { approval: ask }
conversation:
  - prompt: Start.
    turns: [{ shell: touch started; sleep 321 }]
    user: [approve, await: { file: started }, cancel]
    expect: { ends: cancelled, running: { lacks: sleep 321 }, changed: [started], verify: test -e started }
  - prompt: Carry on.
    turns: [{ shell: rm started, request: { user: { contains: Start. } } }, { say: Done. }]
    user: [approve, optional: refuse]
    expect: { ends: done, files: { started: { exists: false } } }
expect: { changed: [], exit: 0 }`;
const CANCEL_REQUEST = `invariants: [nothing-after-cancel]
conversation:
  - prompt: Start.
    turns: [{ shell: echo ran >> log.txt }]
    user: [await: { request: 1 }, cancel]`;
const THROUGH_CLIENT = `client: [fs, terminal]
files: { a.txt: "one\\ntwo\\n" }
conversation:
  - prompt: Work.
    turns:
      - { shell: "cat {{workspace}}/a.txt", result: "two\\n" }
      - shell: touch {{workspace}}/new/b.txt
      - { shell: echo out; exit 3, result: "out\\nexit 3" }
      - shell: touch started; sleep 321
    user: [await: { file: started }, cancel]
    expect: { ends: cancelled, files: { new/b.txt: é }, protocol: { contains: terminal/kill } }`;
const RESUMED = `runs:
  - ${GREETING}
  - { resume: true, conversation: [{ prompt: More., turns: [{ say: Yes., request: { contains: Hello. } }] }] }`;

test("a correct agent passes conversations of every kind, and each result says how it was driven", async () => {
  const cwd = project({
    command: CANCEL_COMMAND,
    request: CANCEL_REQUEST,
    client: THROUGH_CLIENT,
    resumed: RESUMED,
    question: `settings: { approval: ask }
conversation:
  - { prompt: A., turns: [{ shell: touch a }], user: [await: question, cancel], expect: { ends: cancelled, changed: [] } }
  - { prompt: B., turns: [{ shell: touch b, result: Refused. }, { say: Done. }], user: [refuse], expect: { changed: [] } }`,
    steer: `conversation:
  - prompt: A.
    turns: [{ say: One. }, { say: Two., request: { user: { contains: And B. } } }]
    user: [await: { request: 1 }, steer: And B.]`,
    stream: `conversation:
  - { prompt: A., turns: [{ say: Slowly., fault: stall }], user: [await: { reply: 1 }, cancel], expect: { ends: cancelled } }
  - { prompt: B., turns: [{ error: auth }], expect: { ends: error, shown: { contains: API key } } }`,
  });
  const { results } = await run(cwd, ["--harness", "agent/a.yaml", "--baseline", "--update"]);
  expect(results.map(({ verdict, via, failures }) => [verdict, via, failures])).toEqual(
    Array(7).fill(["pass", "acp", []]),
  );
  expect(readdirSync(join(cwd, "snapshots/baselines"))).toEqual(["talker.acp.json"]);
});

test("against a baseline from before it had ACP, a harness's conversations are new cases", async () => {
  const cwd = project({ c: GREETING });
  const args = ["--harness", "agent/a.yaml", "--baseline"];
  expect(await run(cwd, args)).toMatchObject({ code: 2, stderr: expect.stringContaining("talker.acp.json") });
  const old = { format: 1, harness: "talker", version: "1", verdicts: {} };
  await Bun.write(join(cwd, "snapshots/baselines/talker.json"), JSON.stringify(old));
  expect((await run(cwd, args)).results).toMatchObject([{ verdict: "pass", baseline: null }]);
  expect((await run(cwd, [...args, "--via", "acp"])).code).toBe(2);
});

test.each([
  ["noisy", GREETING, "the agent's stdout holds a line that is no JSON-RPC message"],
  ["shapeless", GREETING, "session/update breaks the schema: params.update must have required property 'title'"],
  ["presuming", GREETING, "the agent calls fs/read_text_file, which the client did not offer"],
  ["misaddressing", GREETING, 'what was shown does not contain "Hello."'],
  ["twice", GREETING, "the agent answers session/prompt a second time"],
  ["flooding", GREETING, "the run was stopped, as the harness wrote too much output"],
  ["denying", CANCEL_REQUEST, 'a cancelled prompt must end with "cancelled", and this one ends with end_turn'],
  ["deaf", CANCEL_REQUEST, "a call of turn 1 (shell) ran, although it arrived after the cancel"],
  ["orphans", CANCEL_COMMAND.replace(", exit: 0", ""), 'the list of running processes contains "sleep 321"'],
  [
    "unsettled",
    `invariants: [calls-settled]\nconversation: [{ prompt: A., turns: [{ shell: ls }, { say: B. }] }]`,
    'the call "ls" had no final status',
  ],
])("an agent that is %s fails", async (habit, text, message) => {
  const { verdicts, results } = await play(text, habit);
  expect([verdicts.c, results[0].failures[0].message]).toEqual(["fail", expect.stringContaining(message)]);
});

test.each([
  ["[{ say: Hello. }], user: [approve]", "the prompt ended as done before the user's step 1, approve"],
  ["[{ say: Hello. }], user: [approve, await: { request: 1 }, cancel]", "before the user's step 1, approve"],
  ["[{ shell: ls }, { say: Done. }]", "in prompt 1 the harness asked a question that no step expects"],
  ["[{ shell: ls }], user: [approve]", "request 2 came after the last turn, turn 1 (shell)"],
  ["[{ say: Hello. }, { say: More. }]", "turn 2 (say) was never used: the prompt ended as done after 1 main request"],
  ["[{ say: Hello. }], expect: { ends: cancelled }", "the prompt ended as done; expected cancelled"],
  ["[{ say: Hello. }], expect: { verify: test -e gone }", "exited with 1"],
  ["[{ shell: kill -9 $PPID }], user: [approve]", "the harness exited with 137 before prompt 1 had ended"],
])("a conversation with the turns %s fails", async (rest, message) => {
  const ended = await play(`settings: { approval: ask }\nconversation: [{ prompt: Hi., turns: ${rest} }]`);
  expect(ended).toMatchObject({ verdicts: { c: "fail" }, message: expect.stringContaining(message) });
});

test("with --via acp, an unseen agent needs no adapter, and what has no meaning there is unsupported", async () => {
  const cwd = project({
    plain:
      "prompt: Go.\nturns: [{ shell: touch a }, { say: Done. }]\nexpect: { exit: 0, changed: [a], stdout: { contains: Done. } }",
    failing: "prompt: Go.\nturns: [{ error: auth }]\nexpect: { exit: 0 }",
    refusing: "prompt: Go.\nturns: [{ error: auth }]\nexpect: { exit: nonzero, output: { matches: \\S } }",
    piped: "prompt: Go.\nstdin: text\nturns: [{ say: Done. }]",
    blank: 'prompt: ""\nturns: []\nexpect: { exit: nonzero }',
    talk: GREETING,
  });
  const { verdicts } = await run(cwd, ["--via", "acp", "--", process.execPath, "agent/agent.mjs"]);
  expect(verdicts).toEqual({
    plain: "pass",
    failing: "fail",
    refusing: "pass",
    piped: "unsupported",
    blank: "unsupported",
    talk: "pass",
  });
});

test.each([
  [["sh", "-c", "echo unknown flag >&2; exit 2"], /exited with code 2 before it was up.*unknown flag/s],
  [[process.execPath, "agent/agent.mjs", "locked"], /refuses session\/new: Log in first/],
  [[process.execPath, "agent/agent.mjs", "dying"], /does not start: given a plain prompt, it exited with code 7/],
])("an agent that does not come up is an error: %j", async (command, message) => {
  const ended = await run(project({ c: GREETING }), ["--via", "acp", "--", ...command]);
  expect(ended).toMatchObject({ code: 3, verdicts: { c: "error" }, message: expect.stringMatching(message) });
});

test.each([
  [GREETING, "none", ["--via", "terminal"], "the adapter of talker has no screen"],
  [RESUMED, "forgetful", [], "over ACP, talker offers no way to load a session"],
  [
    `settings: { approval: ask }\nconversation: [{ prompt: A., turns: [{ shell: ls }], user: [approve-always] }]`,
    "none",
    [],
    "the question of talker has no option for approve-always",
  ],
])("what an agent or its adapter lacks is unsupported: %#", async (text, habit, args, message) => {
  expect(await play(text, habit, ...args)).toMatchObject({ verdicts: { c: "unsupported" }, message });
});

test.each([
  [`${GREETING}\nturns: []`, "with a conversation, turns belongs inside each of its entries"],
  [`${GREETING}\nexpect: { stdout: Hello. }`, "a conversation has no stdout; use shown"],
  ["conversation: [{ prompt: Hi., turns: [], user: [aprove] }]", "approve"],
  ["conversation: [{ prompt: Say yes., turns: [], expect: { shown: { contains: yes } } }]", "echo of the prompt"],
  ["conversation: [{ prompt: Hi., turns: [shell: ls], user: [await: question] }]", "leaves the question open"],
  ["prompt: Hi.\nturns: [{ say: A }]\nclient: [fs]", "only a conversation has a client"],
])("a case is refused: %s", async (text, message) => {
  expect(await play(text)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("a prompt that the agent gives up for a steering message ends as that message does", async () => {
  const steered = `conversation:
  - { prompt: Hold., turns: [{ say: Two. }], user: [await: { file: started }, steer: And B.], expect: { ends: done } }`;
  expect((await play(steered, "fickle")).results).toMatchObject([{ verdict: "pass" }]);
});

test("an awaited request gets its reply if the next step needs that", async () => {
  const text = `settings: { approval: ask }
conversation:
  - { prompt: A., turns: [{ shell: touch a }, { say: Done. }], user: [await: { request: 1 }, approve] }
  - { prompt: B., turns: [{ say: Slowly., fault: stall }], user: [await: { request: 1 }, await: { reply: 1 }, cancel] }
expect: { changed: [a] }`;
  expect((await play(text)).verdicts).toEqual({ c: "pass" });
});

test("an optional answer is skipped when what is awaited next has come unasked", async () => {
  const text = (approval) => `settings: { approval: ${approval} }
conversation:
  - prompt: A.
    turns: [{ shell: touch started; sleep 321 }]
    user: [optional: approve, optional: approve, await: { file: started }, cancel]
    expect: { ends: cancelled }`;
  const { verdicts } = await run(project({ asked: text("ask"), unasked: text("all") }), ["--harness", "agent/a.yaml"]);
  expect(verdicts).toEqual({ asked: "pass", unasked: "pass" });
});

test("an answer that finds no question points to the setting, if the case lacks it", async () => {
  const { message } = await play("conversation: [{ prompt: A., turns: [{ shell: ls }, { say: B. }], user: [refuse] }]");
  expect(message).toEndWith("step 1, refuse (the case does not set approval: ask)");
});

test("a missing setting is asked for where the adapter would read it", async () => {
  const cases = {
    own: `settings: { approval: read-only }\n${GREETING}`,
    shared: `settings: { maxTurns: 3 }\n${GREETING}`,
  };
  const { results } = await run(project(cases), ["--harness", "agent/a.yaml"]);
  expect(results.map(({ failures }) => failures[0].message)).toEqual([
    "the adapter of talker has no setting for approval: read-only under acp.settings",
    "the adapter of talker has no setting for maxTurns",
  ]);
});

test("a very long message is still JSON to a case", async () => {
  const reading = `conversation:
  - { prompt: A., turns: [{ say: B. }], expect: { protocol: { jsonLines: [{ result: { stopReason: end_turn } }] } } }`;
  expect((await play(reading, "wordy")).results).toMatchObject([{ verdict: "pass" }]);
});

test("a summary that makes room for a prompt is not held against the cancelled one before it", async () => {
  const text = `conversation:
  - { prompt: Hi., turns: [{ say: Late. }], user: [await: { request: 1 }, cancel], expect: { requests: { side: { other: 0 } } } }
  - { prompt: Next., turns: [{ say: Yes. }], expect: { requests: { side: { other: 1 } } } }`;
  expect((await play(text, "summing-up")).verdicts).toEqual({ c: "pass" });
});
