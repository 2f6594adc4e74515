import { expect, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { loadAdapter } from "standin/case";
import { digestFolder, listFiles, openHarness } from "standin/runner";
import { requires } from "../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { AGENT, run, standin } from "./testing/cli.ts";
import { fleets, outcomeOf } from "./testing/queue.ts";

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
  expect(noticesOf(ended)).toEqual([expect.stringMatching(/agent\/\.env.*With --sandbox none it can read them/)]);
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
