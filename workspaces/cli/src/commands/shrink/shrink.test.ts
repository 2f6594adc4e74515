import { expect, test } from "bun:test";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { untilIn } from "../../../../../scripts/testing/waiting.ts";
import { AGENT, run, standin, start } from "../../testing/cli.ts";

const scratch = scratchFolders();

/** It drops a command that holds the word "lost", where `when` holds. */
const losing = (when = "true") =>
  AGENT.replace('["-c", command]', `["-c", /lost/.test(command) && ${when} ? "" : command]`);
const ADAPTER = 'name: loser\ncommand: [node, "{{root}}/agent.mjs", "{{prompt}}"]';
const CASE = `title: Commands run
files: { idle.txt: idle }
prompt: Go.
turns:
  - { shell: echo $((1+1)), result: { contains: "2" } }
  - shell: touch lost.txt
  - say: Done.
expect: { exit: 0, files: { lost.txt: { exists: true } } }
`;
const SMALL = {
  title: "Commands run",
  prompt: "Go.",
  turns: [{ shell: "touch lost.txt" }, { say: "Done." }],
  expect: { files: { "lost.txt": { exists: true } } },
};
const SHRINK = ["shrink", "c.yaml", "--harness", "h/a.yaml", "--out", "out.yaml", "-j1"];

const project = (files = {}) => scratch({ "h/agent.mjs": losing(), "h/a.yaml": ADAPTER, "c.yaml": CASE, ...files });
const written = (cwd) => parse(readFileSync(join(cwd, "out.yaml"), "utf8"));

test("the turn that does the work stays, although the case would fail without it", async () => {
  const cwd = project();
  expect(await standin(cwd, SHRINK)).toMatchObject({ code: 0, stdout: expect.stringMatching(/passes +reference/) });
  expect(written(cwd)).toEqual(SMALL);
  expect(readFileSync(join(cwd, "c.yaml"), "utf8")).toBe(CASE);
});

test("it stays too if no harness passes the case, and the user is told", async () => {
  const cwd = project({ "c.yaml": CASE.replace("{ exists: true }", "never") });
  const args = SHRINK.toSpliced(2, 2);
  expect(await standin(cwd, args)).toMatchObject({ code: 0, stdout: expect.stringContaining("No harness is known") });
  expect(written(cwd).turns).toEqual(SMALL.turns);
});

test("a smaller case must fail for the same cause", async () => {
  const crashing = `$&
    if (command.includes("first")) globalThis.wasWarned = true;
    if (command.includes("second")) throw new Error(globalThis.wasWarned ? "the real bug" : "another bug");`;
  const turns = [{ shell: "echo first" }, { shell: "echo second" }, { say: "Done.", optional: true }];
  const cwd = project({
    "h/agent.mjs": AGENT.replace("JSON.parse(call.function.arguments);", crashing),
    "c.yaml": JSON.stringify({ title: "T", prompt: "Go.", turns, expect: { exit: 0 } }),
  });
  expect((await standin(cwd, SHRINK)).code).toBe(0);
  expect(written(cwd).turns).toEqual(turns);
});

test("a control that fails becomes the case", async () => {
  const control = "control: { turns: [{ shell: touch lost.txt }, { say: Done. }], expect: { changed: [lost.txt] } }";
  const cwd = project({
    "c.yaml": `title: T\nprompt: Go.\nturns: [{ say: Done. }]\nexpect: { changed: [] }\n${control}`,
  });
  expect((await standin(cwd, SHRINK)).code).toBe(0);
  expect(written(cwd)).toEqual({ ...SMALL, title: "The control of: T", expect: { changed: ["lost.txt"] } });
});

test("a failure that comes every other time is shrunk all the same", async () => {
  const counter = join(scratch({ count: "" }), "count");
  const everyOther = `(fs.appendFileSync(${JSON.stringify(counter)}, "x"), fs.statSync(${JSON.stringify(counter)}).size % 2)`;
  const cwd = project({ "h/agent.mjs": `import * as fs from "node:fs";\n${losing(everyOther)}` });
  expect(await standin(cwd, [...SHRINK, "--sandbox", "none", "--repeat", "2"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("flaky: the original had it in 5 of 10"),
  });
  expect(written(cwd)).toEqual(SMALL);
});

test("Ctrl-C leaves the smallest case so far", async () => {
  const cwd = project({ "c.yaml": CASE.replace("  - say", `${"  - shell: ls\n".repeat(20)}$&`) });
  const shrinking = start(cwd, SHRINK);
  await untilIn(cwd, () => existsSync(join(cwd, "out.yaml")));
  shrinking.child.kill("SIGINT");
  expect(await shrinking.ended).toMatchObject({ code: 130, stderr: expect.stringContaining("so far is in out.yaml") });
  expect((await run(cwd, ["out.yaml", "--harness", "h/a.yaml"])).message).toBe("lost.txt does not exist");
});

test.each([
  ["passes", { "h/agent.mjs": AGENT }, [], 2, "the case passes on loser"],
  ["is unsupported", { "c.yaml": `${CASE}needs: wings` }, [], 2, "unsupported on loser"],
  ["gives an error", { "c.yaml": `${CASE}setup: exit 1` }, [], 3, "gives an error on loser"],
  ["has several rows", { "c.yaml": `${CASE}each: { a: { x: 1 }, b: { x: 2 } }` }, [], 2, "2 cases match (c#a, c#b)"],
  ["fails on the good harness", {}, ["--good", "noop"], 2, "must pass on the good harness"],
])("a case that %s is refused, and nothing is written", async (_, files, flags, code, message) => {
  const cwd = project(files);
  expect(await standin(cwd, [...SHRINK, ...flags])).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, "out.yaml"))).toBe(false);
});

test("no file is overwritten unasked, and the case itself never", async () => {
  const cwd = project({ "out.yaml": "mine" });
  symlinkSync("c.yaml", join(cwd, "link.yaml"));
  expect((await standin(cwd, SHRINK)).stderr).toContain("pass --force");
  expect((await standin(cwd, [...SHRINK, "--out", "link.yaml", "--force"])).stderr).toContain("the case itself");
  expect(["out.yaml", "c.yaml"].map((file) => readFileSync(join(cwd, file), "utf8"))).toEqual(["mine", CASE]);
});
