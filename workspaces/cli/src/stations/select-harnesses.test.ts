import { expect, test } from "bun:test";
import { appendFileSync, chmodSync, readdirSync, symlinkSync } from "node:fs";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { digestOf, listFiles } from "../../../runner/src/harness/digest.ts";
import { AGENT, PASSING, run, standin } from "../testing/cli.ts";

const folderOf = scratchFolders();
const project = (more = {}) => folderOf({ "cases/a.yaml": PASSING, ...more });
const NOTICE = "notice: bubblewrap is not installed, so harnesses run in plain temporary folders, without isolation";
const REFUSAL = /bubblewrap is not installed.*pass --sandbox none to run it without isolation/;

/** A PATH with only these scripts and these system programs. */
function pathOf(scripts = {}, programs = []) {
  const bin = folderOf(Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}`])));
  for (const name of Object.keys(scripts)) chmodSync(`${bin}/${name}`, 0o755);
  for (const name of programs) symlinkSync(Bun.which(name), `${bin}/${name}`);
  return bin;
}

test.each([
  [["no-such-program"], "no-such-program is not on PATH"],
  [["sh", "gone.sh"], "there is no gone.sh"],
  [["sh", "-c", "echo no module named x >&2; exit 1"], "no module named x"],
])("the harness %j is an error, not a failure", async (command, message) => {
  const ended = await run(project(), ["--", ...command, "{{prompt}}"]);
  expect(ended).toMatchObject({ code: 3, verdicts: { a: "error" }, message: expect.stringContaining(message) });
});

test("a harness that hangs once it has asked the model fails", async () => {
  const cwd = project({ "cases/a.yaml": `${PASSING}timeout: 200ms`, "a.mjs": `${AGENT}setInterval(() => {}, 1000);` });
  const ended = await run(cwd, ["--timeout", "2s", "--", process.execPath, "a.mjs", "{{prompt}}"]);
  expect(ended).toMatchObject({ code: 1, verdicts: { a: "fail" }, message: expect.stringContaining("timed out") });
});

test("a later run that cannot be set up does not hide the failure that caused it", async () => {
  const source =
    "title: T\nruns:\n- { prompt: P, turns: [{ say: S }] }\n- { setup: 'ls {{sessions}}', prompt: P, turns: [] }";
  expect((await run(project({ "cases/a.yaml": source }), ["--harness", "noop"])).verdicts).toEqual({ a: "fail" });
});

test("a sandbox that is broken or missing is an error, with the way out", async () => {
  const broken = pathOf({ bwrap: "echo 'bwrap: no permission for a namespace' >&2; exit 1" });
  for (const [PATH, args, cause] of [
    [broken, [], "no permission for a namespace"],
    [pathOf(), ["--sandbox", "bwrap"], "bubblewrap is not installed"],
  ]) {
    const { code, verdicts, message } = await run(project(), args, { env: { PATH } });
    expect([code, verdicts]).toEqual([3, { a: "error" }]);
    expect(message).toMatch(new RegExp(`${cause}.*--sandbox none`));
  }
});

test("without bubblewrap, the reference runs after a notice of one line", async () => {
  const env = { PATH: pathOf() };
  const { code, stderr } = await run(project(), [], { env });
  expect([code, stderr.split("\n").filter((line) => /^[^[]/.test(line))]).toEqual([0, [NOTICE]]);
  expect((await run(project(), ["--sandbox", "none"], { env })).stderr).not.toContain("notice");
});

const OWN = {
  "mine/a.yaml": 'name: mine\ncommand: [/bin/sh, "{{root}}/agent.sh"]',
  "mine/agent.sh": ': > "$0.ran"',
};

test.concurrent.each([
  "run --harness reference --harness mine/a.yaml",
  "run -- /bin/sh mine/agent.sh {{prompt}}",
  "fuzz --harness mine/a.yaml",
  "replay cases/a.yaml --harness mine/a.yaml",
  "harness probe mine/a.yaml",
  "harness coverage --no-code --harness mine/a.yaml",
  "new adapter other",
  "worker --queue redis://127.0.0.1:1",
])("without bubblewrap, `%s` is refused before anything runs", async (line) => {
  const cwd = project(OWN);
  const { code, stderr } = await standin(cwd, line.split(" "), { env: { PATH: pathOf() } });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(REFUSAL) });
  expect(readdirSync(`${cwd}/mine`).sort()).toEqual(["a.yaml", "agent.sh"]);
});

requires("node")("a third-party harness runs only when installed, unchanged, and isolated or waived", async () => {
  const env = { PATH: pathOf({}, ["node"]), STANDIN_CACHE: folderOf() };
  const root = `${env.STANDIN_CACHE}/harnesses/made-up@1.0.0`;
  const cwd = project({
    "cases/a.yaml": "title: T\nprompt: P\nturns: [{ say: ran }]\nexpect: { stdout: { contains: ran } }",
    "h.yaml":
      'name: made-up\ninstall: { package: made-up, version: 1.0.0 }\ncommand: [node, "{{root}}/cli.mjs", "{{prompt}}"]',
  });
  const attempt = (...args) => run(cwd, ["--harness", "h.yaml", ...args], { env });
  const refusal = (text) => ({ code: 3, message: expect.stringContaining(text) });

  expect(await attempt("--sandbox", "none")).toMatchObject(refusal("made-up is not installed"));
  await Bun.write(`${root}/cli.mjs`, AGENT);
  await Bun.write(`${root}/.standin/digest`, await digestOf(root, listFiles({ root })));
  const unwaived = await attempt();
  expect(unwaived).toMatchObject({ code: 2, stderr: expect.stringMatching(REFUSAL) });
  expect((await attempt("--sandbox", "none")).verdicts).toEqual({ a: "pass" });
  appendFileSync(`${root}/cli.mjs`, "\n");
  expect(await attempt("--sandbox", "none")).toMatchObject(refusal("has changed since it was installed"));
});
