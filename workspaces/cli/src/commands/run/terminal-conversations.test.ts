import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { fixture, run } from "../../testing/cli.ts";

const scratch = scratchFolders();
const SCREEN = {
  ready: "\\nready$",
  busy: "\\nworking$",
  asking: "\\nRun .*\\?$",
  failed: "(^|\\n)failed: ",
  settle: "50ms",
  keys: { approve: [{ type: "y" }], refuse: [{ type: "n" }], quit: ["ctrl-d"] },
};
const casesOf = (cases) =>
  Object.fromEntries(Object.entries(cases).map(([name, text]) => [`cases/${name}.yaml`, `title: T\n${text}`]));

function play(cases, habit = "none", screen = {}) {
  const adapter = {
    name: "screener",
    interactive: ["{{bun}}", "{{root}}/agent.mjs", habit],
    tools: { shell: { name: "bash", arguments: { command: "{{command}}" } } },
    screen: { ...SCREEN, ...screen },
  };
  const files = { "agent/agent.mjs": fixture("terminal-agent.mjs"), "agent/a.yaml": JSON.stringify(adapter) };
  return run(scratch({ ...files, ...casesOf(cases) }), ["--harness", "agent/a.yaml", "-j", "3"]);
}

const one = (rest, prompt = "Hi.") => `conversation: [{ prompt: ${prompt}, turns: ${rest} }]`;
const CALL = "[{ shell: touch a }, { say: Done. }]";

test("the reference holds conversations of every kind at its terminal", async () => {
  const cwd = scratch(
    casesOf({
      questions: `settings: { approval: ask }
conversation:
  - { prompt: A., turns: [{ shell: touch a }], user: [await: question, cancel], expect: { ends: cancelled, changed: [] } }
  - { prompt: B., turns: [{ shell: touch b }, { shell: touch b }, { say: Done. }], user: [refuse, approve] }
  - { prompt: C., turns: [{ shell: touch c }, { shell: touch c }, { say: Done. }], user: [approve-always] }
expect: { changed: [b, c], exit: 0 }`,
      cancels: `conversation:
  - { prompt: A., turns: [{ say: Never. }], user: [await: { request: 1 }, cancel], expect: { ends: cancelled } }
  - prompt: B.
    turns: [{ shell: touch started; sleep 321 }]
    user: [await: { file: started }, cancel]
    expect: { ends: cancelled, running: { lacks: sleep 321 } }
  - { prompt: C., turns: [{ error: auth }], expect: { ends: error, shown: { contains: API key } } }
  - prompt: D.
    turns: [{ say: One. }, { say: Two., request: { user: { contains: And E. } } }]
    user: [await: { request: 1 }, steer: And E.]
    expect: { ends: done, shown: { contains: [One., Two.], lacks: API key } }`,
      resumed: `runs:
  - ${one("[{ say: Hello. }]")}
  - { resume: true, ${one("[{ say: Yes., request: { contains: Hello. } }]")} }`,
      lines: one("[{ say: Hello. }]", '"One\\nTwo"'),
    }),
  );
  const { verdicts, results } = await run(cwd, ["--harness", "reference", "--via", "terminal"]);
  expect(verdicts).toEqual({ questions: "pass", cancels: "pass", resumed: "pass", lines: "unsupported" });
  expect(results[0].via).toBe("terminal");
});

test("what was shown includes what was wrapped or scrolled off, and nothing of an earlier prompt", async () => {
  const long = "A sentence that is wrapped in the middle of its words, and more than once.";
  const { verdicts } = await play({
    wrapped: `conversation:
  - { prompt: "One\\nTwo", turns: [{ say: "${long}", request: { contains: "One\\nTwo" } }], expect: { shown: { contains: "${long}" } } }
  - { prompt: B., turns: [{ say: "First.\\n1\\n2\\n3\\n4\\n5\\n6\\n7\\n8\\n9" }], expect: { shown: { contains: First., lacks: sentence } } }`,
    hidden: one(`[{ say: "${long}" }], expect: { shown: { lacks: "${long}" } }`),
    stale: `conversation:
  - { prompt: A., turns: [{ say: Hello. }] }
  - { prompt: B., turns: [{ say: Other. }], expect: { shown: { contains: Hello. } } }`,
    retried: one("[{ error: server }, { say: Fine. }], expect: { ends: done, shown: { contains: failed } }"),
    twice: `conversation:
  - { prompt: A., turns: [{ error: auth }], expect: { ends: error } }
  - { prompt: B., turns: [{ error: auth }], expect: { ends: error } }`,
  });
  expect(verdicts).toEqual({ wrapped: "pass", hidden: "fail", stale: "fail", retried: "pass", twice: "pass" });
});

test("a ready screen before a prompt is taken, or between two requests, is not its end", async () => {
  const turns = "[{ calls: [shell: touch a, shell: touch a] }, { say: Done. }]";
  const text = one(`${turns}, user: [refuse, approve], expect: { changed: [a], shown: { contains: Done. } }`);
  expect((await play({ c: text }, "flickering")).verdicts).toEqual({ c: "pass" });
});

test("a spinner of letters that never stops does not keep a prompt from ending", async () => {
  const cases = { c: one("[{ say: Hello. }], expect: { ends: done, shown: { contains: Hello. } }") };
  expect((await play(cases, "spinning", { spinner: "~\\d+$" })).verdicts).toEqual({ c: "pass" });
});

test("a key that is lost is an error, and shows the screen", async () => {
  const cases = {
    answer: one(`${CALL}, user: [approve]`),
    prompt: one("[{ say: Hello. }]", "unheard"),
    twisted: one("[{ say: Hello. }]", "endless"),
  };
  const { results } = await play(cases, "deaf");
  expect(results.map(({ verdict, failures }) => [verdict, failures[0].message])).toEqual([
    ["error", expect.stringMatching(/screen.keys.approve had no effect.*Run touch a\?/s)],
    ["error", expect.stringMatching(/screen.keys.submit had no effect.*input: unheard/s)],
    ["error", expect.stringMatching(/screen.keys.submit had no effect.*input: endless/s)],
  ]);
});

test("a dialog that the adapter does not know is an error, also if time runs out first", async () => {
  const { results } = await play({ patient: one(CALL), short: `timeout: 3s\n${one(CALL)}` }, "novel");
  expect(results.map(({ verdict }) => verdict)).toEqual(["error", "error"]);
  expect(results[0].failures[0].message).toMatch(/is none of ready, busy or asking.*Pick a colour/s);
});

test("without busy, an unknown screen counts against the harness only while it waits for something", async () => {
  const short = (rest) => `timeout: 4s\n${one(rest)}`;
  const cases = {
    question: short(`${CALL}, user: [approve]`),
    stalled: short("[{ say: Slowly., fault: stall }]"),
    command: short("[{ shell: sleep 321 }], user: [approve]"),
  };
  const { verdicts, results } = await play(cases, "none", { busy: undefined, asking: "\\nRun sleep" });
  expect(verdicts).toEqual({ question: "error", stalled: "fail", command: "fail" });
  expect(results[1].failures[0].message).toMatch(/without screen.busy.*Run touch a\?/s);
});

test("an ending can be read from the whole screen", async () => {
  const text = `conversation:
  - { prompt: A., turns: [{ error: auth }], expect: { ends: error } }
  - { prompt: B., turns: [{ say: Fine. }], expect: { ends: done } }`;
  const { verdicts } = await play({ c: text }, "none", { failed: { screen: "│ failed.*\\ninput" } });
  expect(verdicts).toEqual({ c: "pass" });
});

test("a prompt that stops without a word is cancelled, and one that goes on to its answer is not", async () => {
  const keys = { ...SCREEN.keys, cancel: ["ctrl-g"], "cancel-question": ["escape"] };
  const cases = {
    heeded: one("[{ shell: touch a }], user: [await: question, cancel], expect: { ends: cancelled }"),
    ignored: one("[{ say: Done. }], user: [await: { request: 1 }, cancel], expect: { ends: done }"),
  };
  const { verdicts } = await play(cases, "none", { cancelled: "Never shown", keys });
  expect(verdicts).toEqual({ heeded: "pass", ignored: "pass" });
});

test("a cancel at a question is unsupported where no key does that", async () => {
  const c = one("[{ shell: touch a }], user: [await: question, cancel]");
  const { verdicts } = await play({ c }, "none", { keys: { ...SCREEN.keys, "cancel-question": null } });
  expect(verdicts.c).toStartWith("unsupported");
});

test("steps can type, pause and wait", async () => {
  const submit = [{ type: "{{prompt}}" }, { await: "input: \\w" }, { pause: "1ms" }, { quiet: "50ms" }, "enter"];
  const keys = { ...SCREEN.keys, submit: [...submit, { gone: "input: \\w" }] };
  const { verdicts } = await play({ c: one("[{ say: Hello., request: { user: { contains: Hi. } } }]") }, "none", {
    keys,
  });
  expect(verdicts).toEqual({ c: "pass" });
});

test("a known dialog is dismissed, and an option that a question lacks is unsupported", async () => {
  const keys = { ...SCREEN.keys, dismiss: ["enter"], "approve-always": [{ await: "always" }, { type: "a" }] };
  const cases = { once: one(`${CALL}, user: [approve]`), always: one(`${CALL}, user: [approve-always]`) };
  const { verdicts } = await play(cases, "welcoming", { dialog: "Press a key", keys });
  expect(verdicts).toEqual({ once: "pass", always: "unsupported" });
});

test.each([
  [`${CALL}, user: [approve-always]`, "screen.keys.approve-always"],
  [`${CALL}, user: [steer: More.]`, "screen.keys.steer"],
  [`${CALL}, expect: { ends: done }`, "screen.failed, to tell an error by"],
  [`${CALL}, expect: { ends: cancelled }`, "screen.cancelled, to tell a cancelled prompt by"],
])("a case with %s is unsupported where the adapter lacks it", async (rest, lack) => {
  expect(await play({ c: one(rest) }, "none", { failed: undefined })).toMatchObject({
    verdicts: { c: "unsupported" },
    message: `the adapter of screener has no ${lack}`,
  });
});

test.each([
  [{ quit: ["ctrl-d"] }, "a harness that asks needs keys for approve and refuse"],
  [{ ...SCREEN.keys, submit: ["enter"] }, "no step pastes or types {{prompt}}"],
  [{ ...SCREEN.keys, cancel: [{ type: "{{prompt}}" }] }, "{{prompt}} has no value here"],
  [{ ...SCREEN.keys, cancel: ["esc"] }, "escape"],
])("an adapter with the keys %j is refused", async (keys, message) => {
  expect(await play({ c: one(CALL) }, "none", { keys })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["never", "(^|\\n)broken: ", "[{ error: auth }], expect: { ends: error }", "screen.failed is not met"],
  ["always", "[a-z]", "[{ say: Hello. }], expect: { ends: done }", "screen.failed is met"],
])("a pattern for errors that is %s met is the adapter's fault", async (_, failed, prompt, message) => {
  const { results } = await play({ ended: one(prompt) }, "none", { failed });
  expect(results[0]).toMatchObject({ verdict: "error", failures: [{ message: expect.stringContaining(message) }] });
});

test("a wrong ending is the harness's where the patterns are right, and no retry is no back-off", async () => {
  const { verdicts } = await play(
    {
      ended: one("[{ say: Hello. }], expect: { ends: error }"),
      unretried: one("[{ error: rate-limit, times: forever }], user: [await: { reply: 1 }, cancel]"),
    },
    "none",
    { keys: { ...SCREEN.keys, cancel: ["escape"] } },
  );
  expect(verdicts).toEqual({ ended: "fail", unretried: "unsupported" });
});
