import { expect, test } from "bun:test";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { loadAdapter } from "standin/case";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { openHarness } from "./open.ts";

const folderOf = scratchFolders();
const ADAPTER = 'name: a\ncommand: [sh, "{{root}}/src/main.sh"]\n';
const FILES = { "a.yaml": ADAPTER, "src/main.sh": "true", "src/prompt.txt": "Help.", "src/logs/write.js": "" };
const open = (folder, outputs = []) =>
  openHarness({ selector: [], adapter: loadAdapter(`${folder}/a.yaml`) }, { sandbox: "none", outputs });
const digestOf = async (folder) => (await open(folder)).identity.digest;

function append(path) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.appendFileSync(path, "more\n");
}

async function expectUnchanged(harness) {
  harness.assertUnchanged();
  await harness.assertSameDigest();
}

test.each([
  ...[
    "run.log",
    "src/debug.log",
    "nohup.out",
    "server-output.txt",
    "logs/app.jsonl",
    "src/.main.sh.swp",
    "src/main.sh~",
    ".idea/a.xml",
  ],
  ...["src/__pycache__/a.pyc", "node_modules/.cache/a.js", ".env", "src/.npmrc", ".ssh/id_rsa"],
])("%s is in no digest, and may come, grow and go during a run", async (name) => {
  const folder = folderOf(FILES);
  const before = await open(folder);
  append(`${folder}/${name}`);
  await expectUnchanged(before);
  const after = await open(folder);
  expect(after.identity.digest).toBe(before.identity.digest);
  append(`${folder}/${name}`);
  await expectUnchanged(after);
  fs.rmSync(`${folder}/${name}`);
  await expectUnchanged(after);
});

requires("tee")(
  "a file of any name that another program has open as its output is no part of the harness",
  async () => {
    const folder = folderOf(FILES);
    const digest = await digestOf(folder);
    const tee = Bun.spawn(["tee", `${folder}/src/results.json`, `${folder}/src/made.js`], { stdin: "pipe" });
    const output = tee.stdout.getReader();
    const write = async () => {
      tee.stdin.write("line\n");
      await tee.stdin.flush();
      await output.read();
    };
    await write();
    const harness = await open(folder);
    await write();
    tee.stdin.end();
    await tee.exited;
    expect([...harness.listing.keys()].filter((path) => /results|made/.test(path))).toEqual([`${folder}/src/made.js`]);
    expect(harness.identity.digest).not.toBe(digest);
    expect(harness.assertUnchanged).toThrow("(src/made.js)");
  },
);

requires("git")("what git ignores may change, unless it is build output", async () => {
  const folder = folderOf({ ...FILES, ".gitignore": "*.db\ndist/", "dev.db": "", "dist/prompt.md": "" });
  const harness = await open(folder);
  for (const name of ["dev.db", "src/new.db"]) append(`${folder}/${name}`);
  await expectUnchanged(harness);
  append(`${folder}/dist/prompt.md`);
  expect(harness.assertUnchanged).toThrow("(dist/prompt.md)");
});

test.each(["src/prompt.txt", "src/new.json", "new.js", "src/logs/write.js", "logs/new.js", "node_modules/a/b.json"])(
  "a write to %s is a change",
  async (name) => {
    const folder = folderOf(FILES);
    const harness = await open(folder);
    append(`${folder}/${name}`);
    expect(harness.assertUnchanged).toThrow(`a changed during the run (${name})`);
    await expect(harness.assertSameDigest()).rejects.toThrow(`(${name})`);
  },
);

test("an exposed secret is part of the harness", async () => {
  const folder = folderOf({ ...FILES, "a.yaml": `${ADAPTER}expose: [.env]`, ".env": "A=1" });
  const harness = await open(folder);
  expect(harness.heldBack).toEqual([]);
  append(`${folder}/.env`);
  expect(harness.assertUnchanged).toThrow("(.env)");
});

test("results that go to the root itself do not take its code out of the digest", async () => {
  const folder = folderOf(FILES);
  const harness = await open(folder, [folder]);
  append(`${folder}/results.json`);
  await expectUnchanged(harness);
  append(`${folder}/src/main.sh`);
  expect(harness.assertUnchanged).toThrow("(src/main.sh)");
});
