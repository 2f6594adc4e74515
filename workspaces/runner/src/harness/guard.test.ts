import { expect, test } from "bun:test";
import * as fs from "node:fs";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { listFiles } from "./digest.ts";
import { guardFiles } from "./guard.ts";

const folderOf = scratchFolders();
const LARGE = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`above/root/${n % 3}/deep/${n}`, "x"]));

function guarded() {
  const top = folderOf(LARGE);
  const root = `${top}/above/root`;
  fs.linkSync(`${root}/1/deep/1`, `${top}/other-name`);
  const looks = { count: 0 };
  const files = { root, skips: (path) => ++looks.count < 0 || path.endsWith(".log") };
  const firstChange = guardFiles(files, listFiles(files));
  expect(firstChange()).toBeUndefined();
  return { top, root, looks, firstChange };
}

test("a large harness is not walked again while nothing happens to it", () => {
  const { root, looks, firstChange } = guarded();
  const before = looks.count;
  fs.readFileSync(`${root}/0/deep/0`);
  expect([firstChange(), firstChange(), looks.count]).toEqual([undefined, undefined, before]);
});

test.each([
  ["a write", "0/deep/0", (root) => fs.writeFileSync(`${root}/0/deep/0`, "yy")],
  ["a mode", "0/deep/0", (root) => fs.chmodSync(`${root}/0/deep/0`, 0o700)],
  ["a removal", "0/deep/0", (root) => fs.rmSync(`${root}/0/deep/0`)],
  ["a new file", "2/new", (root) => fs.writeFileSync(`${root}/2/new`, "")],
  ["a folder moved out", "0/deep/0", (root, top) => fs.renameSync(`${root}/0`, `${top}/gone`)],
  ["a move above the root", "0/deep/0", (_root, top) => fs.renameSync(`${top}/above`, `${top}/gone`)],
  ["a write through a hard link", "1/deep/1", (_root, top) => fs.writeFileSync(`${top}/other-name`, "yy")],
])("%s is noticed at once", (_what, path, change) => {
  const { top, root, firstChange } = guarded();
  change(root, top);
  expect(firstChange()).toBe(`${root}/${path}`);
});

test("after a harmless change, such as a log or an empty folder, it goes on noticing", () => {
  const { root, firstChange } = guarded();
  fs.writeFileSync(`${root}/run.log`, "");
  fs.mkdirSync(`${root}/empty`);
  expect(firstChange()).toBeUndefined();
  fs.writeFileSync(`${root}/empty/new`, "");
  expect(firstChange()).toBe(`${root}/empty/new`);
});
