import { expect, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { loadAdapter } from "standin/case";
import { digestFolder, listFiles, openHarness } from "standin/runner";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { AGENT, PASSING, run, standin } from "../testing/cli.ts";
import { fleets, outcomeOf } from "../testing/queue.ts";

const scratch = scratchFolders();
const startFleet = fleets();
const KEY = "made-up-value";
const project = () =>
  scratch({
    "agent/a.yaml": 'name: mine\ncommand: [sh, "{{root}}/agent.sh", "{{bun}}", "{{prompt}}"]\nexpose: [test.key]',
    "agent/agent.sh":
      'cd "$(dirname "$0")" && . ./.env && cat test.key && echo "$KEY" && cat config.local.json; "$1" --no-env-file ask.mjs "$2"',
    "agent/ask.mjs": AGENT,
    "agent/.gitignore": "*.local.json",
    "agent/.env": `KEY=${KEY}`,
    "agent/config.local.json": KEY,
    "agent/test.key": "exposed",
    "cases/c.yaml": "title: T\nprompt: Go.\nturns: [{ say: Done. }]\nexpect: { stdout: { contains: exposed } }",
  });
const filesUnder = (root) => fs.readdirSync(root, { recursive: true }).map((path) => join(root, path));
const holdingKey = (root) =>
  filesUnder(root).filter((path) => fs.statSync(path).isFile() && fs.readFileSync(path).includes(KEY));
const noticesOf = ({ stderr }) => stderr.match(/^notice: held back.*/gm);

/** As the first release froze a folder: with all its files. */
async function frozenWhole(source) {
  const folder = scratch();
  fs.cpSync(source, join(folder, "files"), { recursive: true });
  for (const path of listFiles({ root: folder }).keys()) fs.chmodSync(path, 0o444);
  const manifest = { format: 1, digest: await digestFolder(source), name: "old", frozenAt: "", adapter: "a.yaml" };
  fs.writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  return { folder, digest: manifest.digest };
}

requires("git")("a frozen copy has no secret, says so, and has the digest of its source", async () => {
  const cwd = project();
  const ended = await standin(cwd, ["harness", "freeze", "agent", "--out", "store"]);
  expect(noticesOf(ended)).toEqual([expect.stringMatching(/: agent\/\.env, agent\/config\.local\.json\. .* expose /)]);
  expect(holdingKey(join(cwd, "store"))).toEqual([]);
  const source = await openHarness({ selector: [], adapter: loadAdapter(`${cwd}/agent/a.yaml`) }, { sandbox: "none" });
  expect(ended.stdout.trim()).toBe(source.identity.digest);
});

test("without a sandbox, the notice says that nothing hides a secret", async () => {
  const ended = await run(project(), ["--harness", "agent/a.yaml", "--sandbox", "none"]);
  expect(noticesOf(ended)).toEqual([expect.stringMatching(/agent\/\.env.*without a sandbox, it can read them/)]);
});

requires("redis-server", "git")(
  "a worker gets no secret, even of a harness that was frozen with one, and keeps the modes of what it gets",
  async () => {
    await using fleet = await startFleet();
    const [cwd, worker] = [project(), await fleet.worker()];
    const old = await frozenWhole(join(cwd, "agent"));
    fs.chmodSync(join(cwd, "agent/test.key"), 0o600);
    const ended = await outcomeOf(fleet.run(cwd, ["--harness", "agent/a.yaml", "--harness", old.folder]));
    expect(ended.verdicts).toEqual(["pass", "pass"]);
    expect(JSON.parse(ended.stdout).harnesses[1].digest).toBe(old.digest);
    expect(noticesOf(ended)).toHaveLength(2);
    expect([worker.cache, join(cwd, ".standin")].flatMap(holdingKey)).toEqual([]);
    const copies = filesUnder(worker.cache).filter((path) => path.endsWith("/test.key"));
    expect(copies.map((path) => fs.statSync(path).mode & 0o777).sort()).toEqual([0o444, 0o600]);
  },
  400_000,
);

const sandboxed = requires("bwrap", "git");
const OWN = ["--", process.execPath, "--no-env-file", "agent.mjs", "{{prompt}}"];
const catting = (paths, more = "") =>
  `title: T\nprompt: Go.\nturns: [{ shell: "cat ${paths}" }, { say: Done. }]\n${more}`;

sandboxed("a command of the model cannot read a secret, so it is in no trace, report or terminal", async () => {
  const cwd = scratch({
    "package.json": "{}",
    "agent.mjs": AGENT,
    ".gitignore": ".env\nlocal.cfg\ndist/\nconfig.js\ndata/",
    ".env": `KEY=${KEY}`,
    "local.cfg": KEY,
    "config.js": `export default { apiKey: process.env.KEY || "${KEY}-1234" };`,
    "dist/config.js": `export const key = "sk-${KEY}-0123456789";`,
    "data/seed.js": "",
    "data/settings.json": `{ "auth": "${KEY}-1234" }`,
    "output_format.txt": "committed",
  });
  for (const args of [["init"], ["add", "."]]) Bun.spawnSync(["git", ...args], { cwd, env: {} });
  const names = [".env", "local.cfg", "config.js", "dist/config.js", "data/settings.json", "output_format.txt"];
  const expectation = "expect: { requests: { last: { results: { contains: committed } } }, exit: 7 }";
  const cases = scratch({ "c.yaml": catting(names.map((name) => join(cwd, name)).join(" "), expectation) });
  const ended = await run(cwd, [cases, "--out", `${cases}/out`, "--reporter", `junit=${cases}/out/junit.xml`, ...OWN]);
  expect(ended.results[0].failures).toMatchObject([{ check: "exit" }]);
  expect([ended.stdout.includes(KEY), ended.stderr.includes(KEY), holdingKey(cases)]).toEqual([false, false, []]);
});

sandboxed("a harness that fails for want of a file that was held back is not blamed", async () => {
  const cwd = scratch({
    "package.json": "{}",
    "agent.mjs": `${AGENT}await Bun.file(import.meta.dir + "/prompts/last.txt").text();`,
    ".gitignore": "prompts/",
    "prompts/last.txt": "",
    "cases/c.yaml": PASSING,
  });
  expect(await run(cwd, OWN)).toMatchObject({
    verdicts: { c: "error" },
    message: expect.stringMatching(/looked for prompts, .* under expose/),
  });
});

requires("git")("a folder with an ignored secret is not copied into the trace of a case", async () => {
  const files = "files: { app: { from: fixtures/app } }\n";
  const cwd = scratch({
    "cases/fixtures/app/.gitignore": ".env",
    "cases/fixtures/app/.env": `KEY=${KEY}`,
    "cases/own.yaml": catting("app/.env", files),
    "cases/shared/_defaults.yaml": files.replace("fixtures", "../fixtures"),
    "cases/shared/c.yaml": catting("app/.env"),
  });
  const refusal = /git ignores \S+app\/\.env, so it may hold secrets/;
  expect(await run(cwd)).toMatchObject({
    verdicts: { own: "error", "shared/c": "error" },
    message: expect.stringMatching(refusal),
  });
  const stored = filesUnder(join(cwd, ".standin")).filter((path) => path.endsWith(".jsonl"));
  expect(stored.map((path) => fs.readFileSync(path, "utf8")).join()).not.toContain(Buffer.from(KEY).toString("hex"));

  fs.rmSync(join(cwd, "cases/fixtures/app/.gitignore"));
  expect((await run(cwd, ["cases/own.yaml"])).verdicts).toEqual({ own: "pass" });
});
