import { expect, test } from "bun:test";
import { chmodSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { loadAdapter } from "standin/case";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { benchIn } from "../testing/bench.ts";
import { harnessFromCommand } from "./from-command.ts";
import { openHarness } from "./open.ts";

const folderOf = scratchFolders();
const run = benchIn("none");
const FILES = { "a.yaml": 'name: a\ncommand: [sh, "{{root}}/src/main.sh"]', "src/main.sh": "true" };
const open = (folder, outputs = []) =>
  openHarness({ selector: [], adapter: loadAdapter(`${folder}/a.yaml`) }, { sandbox: "none", outputs });
const digestOf = async (folder) => (await open(folder)).identity.digest;

test("a digest covers paths, bytes and execute bits, and not the folder's place or .git", async () => {
  const executable = folderOf(FILES);
  chmodSync(`${executable}/src/main.sh`, 0o755);
  const others = [folderOf({ ...FILES, "src/main.sh": "tru " }), folderOf({ ...FILES, empty: "" }), executable];
  const digest = await digestOf(folderOf(FILES));
  expect(digest).toMatch(/^sha256:[0-9a-f]{64}$/);
  expect(await digestOf(folderOf({ ...FILES, ".git/HEAD": "x", ".standin/x": "x" }))).toBe(digest);
  expect(new Set([digest, ...(await Promise.all(others.map(digestOf)))]).size).toBe(4);
});

test.each([
  ["src/main.sh", (path) => writeFileSync(path, "false")],
  ["src/main.sh", (path) => rmSync(path)],
  ["src/new", (path) => writeFileSync(path, "")],
])("change %# to %s is noticed, while the run's own outputs are not", async (name, change) => {
  const folder = folderOf(FILES);
  const harness = await open(folder, [`${folder}/report.xml`]);
  writeFileSync(`${folder}/report.xml`, "");
  harness.assertUnchanged();
  change(`${folder}/${name}`);
  expect(harness.assertUnchanged).toThrow(`a changed during the run (${name})`);
});

test("the full check finds a change that keeps the file's size and time", async () => {
  const folder = folderOf(FILES);
  const file = `${folder}/src/main.sh`;
  utimesSync(file, 1000, 1000);
  const harness = await open(folder);
  await harness.assertSameDigest();
  writeFileSync(file, "exit");
  utimesSync(file, 1000, 1000);
  await expect(harness.assertSameDigest()).rejects.toThrow("a changed during the run");
});

test("the trace has the digest, and a harness that changes gets no verdict from then on", async () => {
  const folder = folderOf({ ...FILES, "src/main.sh": 'echo "# more" >> "$0"' });
  const digest = await digestOf(folder);
  const [first, second] = [
    await run({ prompt: "P" }, `${folder}/a.yaml`),
    await run({ prompt: "P" }, `${folder}/a.yaml`),
  ];
  expect(first.trace.header.harness.digest).toBe(digest);
  for (const { outcome } of [first, second]) expect(outcome).toStartWith("error: a changed during the run");
});

test.each([
  ["command: [no-such-program]", "no-such-program is not on PATH"],
  ['command: ["{{root}}/a.yaml"]', "a.yaml is not executable"],
  ['command: [sh, "{{root}}/gone.sh"]', "gone.sh does not exist"],
  ["command: [sh]\nroot: gone", "gone, does not exist"],
  ["command: [sh]\nroot: ..", "give the adapter a folder of its own"],
])("an adapter with %j cannot be opened", async (keys, message) => {
  await expect(open(folderOf({ "a.yaml": `name: a\n${keys}` }))).rejects.toThrow(message);
});

test("an --env-file that a fresh checkout lacks is left out", async () => {
  const adapter = 'name: a\ncommand: [sh, "--env-file={{root}}/.env", "--env-file={{root}}/.env.local"]';
  const harness = await open(folderOf({ "a.yaml": adapter, ".env.local": "A=1" }));
  expect(harness.adapter.command.slice(1)).toEqual(["--env-file={{root}}/.env.local"]);
});

test("a command's own paths are made absolute, and its project is its root", () => {
  const cwd = folderOf({ "app/package.json": "{}", "app/bin/agent.mjs": "", "conf.toml": "", "run/x": "" });
  const { adapter, mounts } = harnessFromCommand(
    ["sh", "app/bin/agent.mjs", "run", "--config=conf.toml", ".", "{{prompt}}"],
    cwd,
  );
  expect(adapter).toMatchObject({
    name: "agent",
    root: `${cwd}/app`,
    command: ["sh", `${cwd}/app/bin/agent.mjs`, "run", `--config=${cwd}/conf.toml`, ".", "{{prompt}}"],
  });
  expect(mounts).toContain(`${cwd}/conf.toml`);
  expect(mounts).not.toContain(cwd);
  expect(() => harnessFromCommand(["sh", "gone.sh", "{{prompt}}"], cwd)).toThrow("there is no gone.sh in");
});
