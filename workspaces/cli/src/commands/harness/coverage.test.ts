import { expect } from "bun:test";
import { stringify } from "yaml";
import { unlessMissing } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { filesOf, OWN_PROCESS, PASSING, run, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const sandboxed = unlessMissing(["bwrap", "node"].filter((name) => !Bun.which(name)));

const AGENT = {
  "agent/main.mjs": `import { ask } from "./ask.cjs";
const lazy = { async load() { return (await import("./lazy.mjs")).default(); } };
if (process.argv[2] === "Die.") await lazy.load();
await ask(process.argv[2]);`,
  "agent/ask.cjs": `"use strict"
exports.ask = (content) => fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
  method: "POST",
  body: JSON.stringify({ model: "m", messages: [{ role: "user", content }], tools: [{ type: "function", function: { name: "t", parameters: { type: "object" } } }] }),
}).then((reply) => reply.text());
function forgotten() {
  return () => 1;
}`,
  "agent/lazy.mjs": "export default function onlyBeforeTheKill() {}",
  "agent/planted.mjs": "export const never = () => 1;",
  "agent/src/main.ts": "export const source = (): number => 1;",
  "agent/types.ts": "export interface Shape { sides: number }",
  "agent/broken.js": "function (",
  "cases/greets.yaml": PASSING,
  "cases/killed.yaml": stringify({
    title: "Is killed",
    prompt: "Die.",
    turns: [{ fault: "stall", optional: true }],
    signal: { send: "SIGKILL", when: { request: 1 } },
    expect: { exit: 137 },
  }),
};

async function coverage(cwd, args) {
  const ended = await standin(cwd, ["harness", "coverage", "--json", ...args]);
  return { exit: ended.code, stderr: ended.stderr, ...JSON.parse(ended.stdout || "{}") };
}

const gradesOf = ({ components }) => Object.fromEntries(components.map(({ component, grade }) => [component, grade]));

for (const runtime of ["node", "{{bun}}"]) {
  sandboxed(`on ${runtime}, a planted module and function are dead, and what ran before a kill is not`, async () => {
    const adapter = stringify({ name: "tiny", command: [runtime, "{{root}}/main.mjs", "{{prompt}}"] });
    const cwd = folderOf({ ...AGENT, "agent/tiny.yaml": adapter });
    const report = await coverage(cwd, ["--harness", "agent/tiny.yaml"]);
    expect(report).toMatchObject({ exit: 0, verdicts: { greets: "pass", killed: "pass" }, problems: [] });
    expect(report.code.files).toEqual([
      {
        path: "ask.cjs",
        loaded: true,
        functions: 4,
        ran: 2,
        dead: [{ name: "forgotten", line: 6, column: 1, endLine: 8 }],
      },
      { path: "lazy.mjs", loaded: true, functions: 1, ran: 1, dead: [] },
      { path: "main.mjs", loaded: true, functions: 1, ran: 1, dead: [] },
      { path: "planted.mjs", loaded: false, functions: 1, ran: 0, dead: [] },
    ]);
    expect(report.code.unmeasured).toMatchObject([{ path: "broken.js" }, { path: "src/main.ts" }]);
  });
}

sandboxed(
  "the reference keeps its digest and verdicts, and shows all six components where hollow does not",
  async () => {
    const hook = "test -e {{outside}}/once || { touch {{outside}}/once; echo Check it. >&2; exit 2; }";
    const cwd = folderOf({
      "cases/busy.yaml": stringify({
        title: "Does a bit of everything",
        settings: { instructions: "Always mind the gap.", hooks: { stop: hook } },
        runs: [
          {
            prompt: "Write a note.",
            turns: [
              { error: "server" },
              { write: { path: "note.txt", content: "x" } },
              { say: "Written." },
              { say: "Checked." },
            ],
          },
          { prompt: "Again.", resume: true, turns: [{ say: "No need." }] },
        ],
      }),
    });
    const report = await coverage(cwd, ["--out", "measured"]);
    const plain = await run(cwd, ["--out", "plain"]);
    expect(report).toMatchObject({ exit: 0, verdicts: { busy: "pass" } });
    expect(Object.values(gradesOf(report))).toEqual(Array(6).fill("triggered"));
    const ranIn = (path) => report.code.files.find((file) => file.path === path).ran;
    expect([ranIn("tools/write.ts") > 0, ranIn("frontends/keyboard.ts")]).toEqual([true, 0]);
    const fromTraces = await coverage(cwd, ["--traces", "plain"]);
    expect([fromTraces.harness, plain.verdicts, gradesOf(fromTraces)]).toEqual([
      report.harness,
      report.verdicts,
      gradesOf(report),
    ]);

    expect(
      gradesOf(await coverage(cwd, [...filesOf(["loop/write-then-shell"]), "--harness", "hollow", "--no-code"])),
    ).toMatchObject({
      loop: "triggered",
      tools: "partly-evidenced",
      state: "never-seen",
      lifecycle: "never-seen",
      verification: "never-seen",
    });
  },
);

sandboxed("a harness from which no coverage comes is an error, and nothing is called dead", async () => {
  const cwd = folderOf({ ...AGENT, "agent/other.yaml": 'name: other\ncommand: [echo, "{{prompt}}"]' });
  const report = await coverage(cwd, ["-g", "greets", "--harness", "agent/other.yaml"]);
  expect(report).toMatchObject({ exit: 3, stderr: expect.stringContaining("no coverage came from other") });
  expect(report.code).toBeUndefined();
});

sandboxed("a verdict that measuring changes is an error", async () => {
  const cwd = folderOf({
    ...AGENT,
    "agent/vain.mjs": 'import "./main.mjs"; process.exitCode = String(() => 1) === "() => 1" ? 0 : 1;',
  });
  const { code, stdout, stderr } = await standin(
    cwd,
    ["harness", "coverage", "-g", "greets", "--", "node", "agent/vain.mjs", "{{prompt}}"],
    OWN_PROCESS,
  );
  expect({ code, stderr }).toEqual({
    code: 3,
    stderr: expect.stringContaining("greets passes only when the code is not measured"),
  });
  expect(stdout).toMatch(/Dead files\n +lazy.mjs\n +planted.mjs\n.*ask.cjs:6:1 +forgotten/s);
});
