import { expect, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { listCases, loadCases } from "./load-cases.ts";

const folderOf = scratchFolders();
const CASE = "title: Before\nprompt: Hi.\nturns: [{ say: Hello. }]\nexpect: { exit: 0 }\n";

function warmSuite() {
  const suite = folderOf({
    ...Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`${n}.yaml`, CASE])),
    "copy.yaml": `${CASE}files: { tree: { from: fixtures/tree } }`,
    "fixtures/tree/a": "one",
    "sub/_defaults.yaml": "timeout: 10s\nfiles: { shared: { from: ../fixtures/shared } }",
    "sub/first.yaml": CASE,
    "sub/second.yaml": CASE,
    "fixtures/shared": "one",
  });
  const cache = folderOf();
  const load = () => listCases([suite], cache).map((listed) => listed.load());
  const before = load();
  return { suite, load, before, file: join(cache, fs.readdirSync(cache)[0]) };
}

/** Keeps the size and the time, so that only the bytes tell. */
const rewrite = (from, to) => (path) => {
  const { atime, mtime } = fs.statSync(path);
  fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(from, to));
  fs.utimesSync(path, atime, mtime);
};

test("a warm load parses nothing, and gives the same cases", () => {
  const { suite, load, file } = warmSuite();
  const { ino } = fs.statSync(file);
  expect(load()).toStrictEqual(loadCases([suite]));
  expect(fs.statSync(file).ino).toBe(ino);
});

test("the shipped suite is the same from the cache, down to the order of its keys", () => {
  const [suite, cache] = [join(import.meta.dir, "../../../cases"), folderOf()];
  const [cold, warm] = [1, 2].map(() => listCases([suite], cache).map(({ load }) => load().sessions));
  expect(JSON.stringify(warm) === JSON.stringify(cold) && Bun.deepEquals(warm, cold, true)).toBe(true);
}, 120_000);

test.each([
  ["an edited case", "3.yaml", rewrite("Before", "After!")],
  ["a removed case", "3.yaml", fs.rmSync],
  ["a new case", "new.yaml", (path) => fs.writeFileSync(path, CASE)],
  ["an edited fixture", "fixtures/tree/a", rewrite("one", "two")],
  ["a fixture's mode", "fixtures/tree/a", (path) => fs.chmodSync(path, 0o755)],
  ["a new file in a copied folder", "fixtures/tree/b", (path) => fs.writeFileSync(path, "")],
  ["edited defaults", "sub/_defaults.yaml", rewrite("10s", "20s")],
  ["removed defaults", "sub/_defaults.yaml", fs.rmSync],
  ["new defaults", "_defaults.yaml", (path) => fs.writeFileSync(path, "timeout: 5s")],
  ["an edited fixture of the defaults", "fixtures/shared", rewrite("one", "two")],
])("the cache notices %s", (_what, name, change) => {
  const { suite, load, before } = warmSuite();
  change(join(suite, name));
  const after = load();
  expect(after).not.toEqual(before);
  expect(after).toStrictEqual(loadCases([suite]));
});

test("a case that has become wrong is refused, every time", () => {
  const { suite, load } = warmSuite();
  fs.rmSync(join(suite, "fixtures/tree"), { recursive: true });
  expect(load).toThrow('there is no "fixtures/tree"');
  expect(load).toThrow('there is no "fixtures/tree"');
});

test("a damaged cache, or one that cannot be written, changes nothing", () => {
  const { suite, load, before, file } = warmSuite();
  fs.writeFileSync(file, fs.readFileSync(file, "latin1").replaceAll("Hello.", "Jello."), "latin1");
  expect(load()).toStrictEqual(before);
  expect(listCases([suite], join(file, "below-a-file")).map((listed) => listed.load())).toStrictEqual(before);
});
