import { expect, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { digestFolder } from "./digest.ts";
import { freezeFolder } from "./freeze.ts";
import { verifyFrozen } from "./frozen.ts";

const folderOf = scratchFolders();
const FACTS = { name: "tiny" };

function sample() {
  const folder = folderOf({ "a.txt": "a", "bin/tool": "b", ".git/HEAD": "x" });
  fs.chmodSync(join(folder, "bin/tool"), 0o755);
  fs.symlinkSync("../a.txt", join(folder, "bin/link"));
  return folder;
}

test("a frozen copy is read-only, named for its digest, and the same from any place", async () => {
  const [store, source] = [folderOf(), sample()];
  const { folder, files, manifest } = await freezeFolder(source, FACTS, store);
  expect(manifest).toMatchObject({ format: 1, name: "tiny", digest: await digestFolder(source) });
  expect(folder).toBe(join(store, manifest.digest.slice(7)));
  expect(["a.txt", "bin/tool"].map((path) => fs.statSync(join(files, path)).mode & 0o777)).toEqual([0o444, 0o555]);
  expect(fs.readdirSync(files).sort()).toEqual(["a.txt", "bin"]);
  expect((await freezeFolder(sample(), { name: "twin" }, store)).manifest).toEqual(manifest);
  expect(fs.readdirSync(store)).toHaveLength(1);
});

test("a package is not frozen without the sibling that it imports", async () => {
  const top = folderOf({
    "cli/a.yaml": 'name: a\ncommand: [node, "{{root}}/main.js"]',
    "cli/main.js": 'require("tools");',
    "tools/index.js": "",
    "node_modules/.keep": "",
  });
  fs.symlinkSync("../tools", join(top, "node_modules/tools"));
  const frozen = freezeFolder(join(top, "cli"), { ...FACTS, adapter: "a.yaml" }, folderOf());
  await expect(frozen).rejects.toThrow("it needs ../tools");
});

const CHANGES = {
  bytes: (files) => {
    fs.rmSync(join(files, "a.txt"));
    fs.writeFileSync(join(files, "a.txt"), "b");
  },
  path: (files) => fs.renameSync(join(files, "a.txt"), join(files, "b.txt")),
  mode: (files) => fs.chmodSync(join(files, "bin/tool"), 0o444),
  "write bit": (files) => fs.chmodSync(join(files, "a.txt"), 0o644),
  "others' execute bit": (files) => fs.chmodSync(join(files, "a.txt"), 0o445),
  link: (files) => {
    fs.rmSync(join(files, "bin/link"));
    fs.symlinkSync("tool", join(files, "bin/link"));
  },
  "folder that no digest covers": (files) => fs.mkdirSync(join(files, ".git")),
  pipe: (files) => Bun.spawnSync(["mkfifo", join(files, "pipe")]),
};

test.each(Object.keys(CHANGES))("a change is refused, and freezing again mends it: %s", async (kind) => {
  const store = folderOf();
  const frozen = await freezeFolder(sample(), FACTS, store);
  CHANGES[kind](frozen.files);
  await expect(verifyFrozen(frozen)).rejects.toThrow("has changed since it was frozen");
  await verifyFrozen(await freezeFolder(sample(), FACTS, store));
});

test("a copy that has lost its modes is mended by the command in the message", async () => {
  const frozen = await freezeFolder(sample(), FACTS, folderOf());
  Bun.spawnSync(["chmod", "-R", "u+w,go=", frozen.files]);
  const { message } = await verifyFrozen(frozen).catch((error) => error);
  expect(message).toContain("a.txt has the mode 600");
  Bun.spawnSync(["sh", "-c", message.split(": ").at(-1)], { cwd: frozen.files });
  await verifyFrozen(frozen);
});

test("links that leave the folder, by any road, and special files are refused by name", async () => {
  const [store, folder] = [folderOf(), sample()];
  const links = { up: "../x", absolute: join(folder, "a.txt"), here: ".", round: "here/../x", loop: "loop" };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(folder, name));
  CHANGES.pipe(folder);
  const { problems } = await freezeFolder(folder, FACTS, store).catch((error) => error);
  expect(problems.map(({ message }) => message.split(" ")[0])).toEqual(["absolute", "pipe", "round", "up"]);
  expect(fs.readdirSync(store)).toEqual([]);
});
