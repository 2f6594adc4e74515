import { expect, test } from "bun:test";
import { fixtureBytes, loadCases, parseCase } from "standin/case";
import { parse } from "yaml";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { caseText } from "../case-text.ts";
import { shrink } from "../shrink.ts";
import { caseWaves } from "./case-waves.ts";
import { soundAs } from "./fairness.ts";
import { gistOf } from "./same-failure.ts";
import { smallest } from "./search.ts";
import { caseFrom, standalone, tidiedDraft } from "./standalone.ts";
import { keepsTheWork } from "./unwitnessed.ts";

const scratch = scratchFolders();
const draftOf = (text) => standalone(parseCase({ id: "c", file: "c.yaml", root: ".", source: `title: T\n${text}` })[0]);
const fillers = (count) => Array.from({ length: count }, (_, index) => ({ shell: `echo step${index}` }));
const has = (data, ...texts) => texts.every((text) => JSON.stringify(data).includes(text));
const searchFor = (fails, workers = 1, tries = []) => ({
  stillFails: async (data) => tries.push(data) && fails(data),
  budget: Infinity,
  workers,
  isOver: () => false,
  onProgress() {},
});

/** Shrinks with a rule in the place of a harness. */
function shrunk(start, fails, { scripts = true, workers, tries, mayGo = () => true } = {}) {
  const isSound = soundAs(caseFrom(start), start);
  const admit = (edited) => {
    const draft = tidiedDraft(edited);
    const testCase = mayGo(draft) && caseFrom(draft);
    return testCase && isSound(testCase, draft) ? draft : undefined;
  };
  const waves = (current) => caseWaves(current, { texts: true, scripts });
  return smallest(start, { waves, admit }, searchFor(fails, workers, tries));
}

test("two turns of two hundred are found in few tries, whatever the number of workers", async () => {
  const start = { title: "T", prompt: "Go.", turns: [...fillers(200), { say: "Done." }], expect: { exit: 0 } };
  const fails = (draft) => has(draft, 'step41"', 'step150"', "Done.");
  const tries = [];
  const result = await shrunk(start, fails, { tries });
  expect(result.turns).toEqual([{ shell: "echo step41" }, { shell: "echo step150" }, { say: "Done." }]);
  expect(tries.length).toBeLessThan(50);
  expect(await shrunk(start, fails, { workers: 3 })).toEqual(result);
});

test("runs, prompts, calls, sub-agents, captures and settings all go, and allowances stay", async () => {
  const start = draftOf(`
needs: stream
timeout: 5s
settings: { retries: 1, hooks: { stop: "true", beforeTool: guard }, mcp: { a: { tools: { b: { result: c } } } } }
optionalSettings: [retries]
runs:
  - { prompt: One., turns: [{ say: First. }] }
  - resume: true
    damage: torn-tail
    conversation:
      - { prompt: Two., turns: [{ shell: echo id 4, capture: { id: 'id (\\d)' } }, { say: "{{id}}" }] }
      - prompt: Three.
        turns:
          - calls: [{ read: a }, { delegate: { prompt: Help., turns: [{ shell: ls; culprit; pwd }, { say: Helped. }] } }]
          - { say: Done., optional: true }
        expect: { ends: done }`);
  expect(await shrunk(start, (draft) => has(draft, "culprit", "guard", "Done."))).toEqual({
    title: "T",
    needs: "stream",
    timeout: "5s",
    settings: { hooks: { beforeTool: "guard" } },
    conversation: [
      { prompt: "Three.", turns: [{ shell: "culprit; " }, { say: "Done.", optional: true }], expect: { ends: "done" } },
    ],
  });
});

test("outside a sandbox no command is cut", async () => {
  const shell = `cd build\nrm -rf ./${"x".repeat(200)}`;
  const start = { title: "T", prompt: "Go.", turns: [{ shell }, { say: "Done." }], expect: { exit: 0 } };
  const tries = [];
  await shrunk(start, (draft) => has(draft, "rm"), { scripts: false, tries });
  expect(new Set(tries.flatMap(({ turns }) => turns.flatMap((turn) => turn.shell ?? [])))).toEqual(new Set([shell]));
});

test("a line goes from a fixture and from what is expected of it at once, and the read before an edit stays", async () => {
  const text = (word) =>
    `${fillers(40)
      .map(({ shell }) => `${shell}\r\n`)
      .join("")}${word}\r\nend\r\n`;
  const turns = [{ read: "a" }, { edit: { path: "a", old: "old", new: "new" } }];
  const start = { title: "T", files: { a: text("old") }, prompt: "Go.", turns, expect: { files: { a: text("new") } } };
  const isFair = ({ files, expect }) => files?.a.includes("old") && files.a.replace("old", "new") === expect?.files.a;
  expect(await shrunk(start, (draft) => isFair(draft) && has(draft, "edit"))).toEqual({
    ...start,
    files: { a: "old\r\n" },
    expect: { files: { a: "new\r\n" } },
  });
});

test("counts of requests follow the turns, and a repetition comes down to the least that fails", async () => {
  const start = {
    title: "T",
    files: { big: { text: "x", repeat: 100_000 } },
    prompt: "Go.",
    turns: [...fillers(5), { say: "Late." }],
    signal: { send: "SIGINT", when: { request: 6 } },
    expect: { requests: { count: 6 } },
  };
  const fails = ({ turns, signal, files, expect }) =>
    has(turns, "step2", "Late.") &&
    [signal?.when.request, expect?.requests.count].every((count) => count === turns.length) &&
    files?.big.repeat > 4096;
  expect(await shrunk(start, fails)).toMatchObject({
    signal: { when: { request: 2 } },
    files: { big: { repeat: 4097 } },
  });
});

test("a control stays whole for as long as something must not happen, and a twin shrinks with its case", async () => {
  const negative = draftOf(`
prompt: Go.
turns: [{ shell: touch a, fault: close }]
expect: { files: { a: { exists: false } } }
control: { turns: [{ shell: touch a }], expect: { exit: 0, files: { a: { exists: true } } } }`);
  expect((await shrunk(negative, (draft) => has(draft, "false", "close"))).control.expect).toEqual(
    negative.control.expect,
  );

  const turns = fillers(6);
  const framed = turns.with(3, { ...turns[3], framing: "crlf" });
  const twin = { title: "T", prompt: "Go.", turns: framed, expect: { sameAs: "control" }, control: { turns } };
  const fails = (draft) => has(draft, "crlf", "sameAs") && draft.turns.length === draft.control.turns?.length;
  expect((await shrunk(twin, fails)).control).toEqual({ turns: [turns[3]] });
});

test("without a witness, the turns that may do the work stay", async () => {
  const start = draftOf(`
files: { make.sh: cat in.txt > out.txt, in.txt: hi, other.txt: no }
settings: { retries: 1 }
prompt: Go.
turns: [{ read: other.txt }, { error: server }, { shell: sh make.sh }, { shell: ls }, { say: Done. }]
expect: { files: { out.txt: { exists: true } } }`);
  const mayGo = keepsTheWork(start, { path: ["expect", "files", "out.txt"] });
  const { files, turns, settings } = await shrunk(start, (draft) => has(draft, "exists"), { mayGo });
  expect([Object.keys(files), turns, settings]).toEqual([
    ["make.sh", "in.txt"],
    [{ error: "server" }, { shell: "sh make.sh" }, { say: "Done." }],
    { retries: 1 },
  ]);
});

test("a row with defaults, copies and controls is the same case when it stands alone", () => {
  const folder = scratch({
    "cases/_defaults.yaml": "files: { base: b }\nsettings: { retries: 1 }\nargs: [-x]",
    "cases/fixtures/app/plain.txt": "text\n",
    "cases/fixtures/app/template.txt": "{{home}}\n",
    "cases/c.yaml": `title: T
each: { one: { word: "3.10" } }
files: { app: { from: fixtures/app } }
settings: { deny: [{ shell: rm }] }
prompt: Go.
turns: [{ say: "{{word}}" }]
control: [{ settings: { deny: null } }, { files: { base: null }, runs: [{ prompt: Hi., turns: [{ say: Hi. }] }] }]`,
  });
  const [original] = loadCases([`${folder}/cases/c.yaml`]);
  const meaning = ({ sessions }) =>
    sessions.map(({ spec: { files, ...rest } }) => [
      rest,
      Object.entries(files ?? {}).map(([path, fixture]) => [path, fixtureBytes(fixture)]),
    ]);
  const draft = standalone(original);
  expect(meaning(caseFrom(draft))).toEqual(meaning(original));
  expect(draft.files).toMatchObject({ "app/plain.txt": "text\n", "app/template.txt": { hex: expect.any(String) } });
});

test.each(["a\n", "a", " a\n", "a \nb", "a\n\n", "a\r\n", "\ta\n", "a\u00a0\n\n#b\n"])(
  "a long text like %j is written as it is",
  (end) => {
    for (const text of [`${"line\n".repeat(40)}${end}`, end.repeat(100)]) {
      const spec = { turns: [{ write: { path: "a", content: text } }], files: { a: text } };
      expect(parse(caseText(spec))).toEqual(spec);
    }
  },
);

test("a message is the same after turns have moved, but not with another exit code", () => {
  const left = (turn, code, requests) =>
    gistOf(`${turn} was never used: the harness exited with ${code} after ${requests}`);
  expect(left("turn 12 (shell) of run 2", 137, "11 main requests")).toBe(left("turn 2 (say)", 137, "1 main request"));
  expect(left("turn 2", 137, "1 main request")).not.toBe(left("turn 2", 130, "1 main request"));
});

test("a plan shrinks by the same edits, and gains no answer that would end it early", async () => {
  const delegate = { prompt: "Help.", turns: [...fillers(3), { say: "Helped." }] };
  const turns = [...fillers(4), { say: "Cut.", fault: "reset" }, { delegate }];
  const plan = { files: { a: { hex: "ff" } }, retries: 1, runs: [{ turns: fillers(2), wide: true }, { turns }] };
  const fails = (one) => has(one, "Cut.", "Help.") && has(one.runs.at(-1).turns.at(-1), "step1");
  expect(await shrink(plan, searchFor(fails))).toEqual({
    files: {},
    runs: [{ turns: [turns[4], { delegate: { prompt: "Help.", turns: [delegate.turns[1], delegate.turns[3]] } }] }],
  });
});

test("an image goes whole or not at all", async () => {
  const image = { hex: `89504e47${"ff".repeat(60)}` };
  const files = { "a.png": image, "b.png": image };
  const start = { title: "T", files, prompt: "Go.", images: ["a.png"], turns: [{ say: "ok" }], expect: { exit: 0 } };
  expect((await shrunk(start, (draft) => has(draft, '"images"'))).files).toEqual({ "a.png": image });
});
