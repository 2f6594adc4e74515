import { expect, test } from "bun:test";
import { chmodSync, symlinkSync } from "node:fs";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { loadCases } from "./load-cases.ts";
import { PLAIN, problemsOf } from "./testing/parsing.ts";

const folderOf = scratchFolders();
const idsOf = (...paths) => loadCases(paths).map(({ id }) => id);

test("an id is the path under the cases folder, however the case is selected", () => {
  const names = ["b/two.yml", "a/deep/one.yaml", "a/fixtures/x.yaml", ".hidden/x.yaml", "a/notes.md"];
  const cases = `${folderOf(Object.fromEntries(names.map((name) => [`cases/${name}`, PLAIN])))}/cases`;
  symlinkSync("..", `${cases}/a/loop`);
  expect(idsOf(cases)).toEqual(["a/deep/one", "b/two"]);
  expect(idsOf(`${cases}/a/deep`, `${cases}/a/deep/one.yaml`)).toEqual(["a/deep/one"]);
});

test("the problems of all files are told at once", () => {
  const folder = folderOf({ "a.yaml": "", "b.yaml": PLAIN, "c.yaml": Buffer.from("title: caf\xe9", "latin1") });
  expect(problemsOf(() => idsOf(folder))).toEqual([
    "1:1 this file is empty",
    "1:11 this is not UTF-8, nor UTF-16 with a byte-order mark; save the file as UTF-8, and write other bytes with hex",
  ]);
  expect(problemsOf(() => idsOf(`${folder}/d`))).toEqual(["there is no such file or folder"]);
});

test("two cases cannot have one id", () => {
  expect(() => idsOf(folderOf({ "a.yaml": PLAIN, "a.yml": PLAIN }))).toThrow('has the same id, "a"');
});

test("a case means the same with CRLF, a byte order mark or UTF-16", () => {
  const source = `${PLAIN}files:\n  a: |\n    é\n`;
  const folder = folderOf({
    "a.yaml": source.replaceAll("\n", "\r\n"),
    "b.yaml": `\uFEFF${source}`,
    "c.yaml": Buffer.from(`\uFEFF${source}`, "utf16le"),
  });
  expect(loadCases([folder]).map(({ sessions }) => sessions[0].spec.files.a)).toEqual(["é\n", "é\n", "é\n"]);
});

test("from reads a file or a folder into the case, with its execute bits", () => {
  const folder = folderOf({
    "cases/g/a.yaml": `${PLAIN}files: { one: { from: ../fixtures/x }, all: { from: ../fixtures } }`,
    "cases/fixtures/x": Buffer.of(0xe9),
    "cases/fixtures/bin/y": "y",
  });
  chmodSync(`${folder}/cases/fixtures/bin/y`, 0o755);
  expect(loadCases([`${folder}/cases`])[0].sessions[0].spec.files).toEqual({
    one: { hex: "e9" },
    "all/x": { hex: "e9" },
    "all/bin/y": { hex: "79", mode: "755" },
  });
});

test.each([
  ["../private", "this path leaves the cases folder"],
  ["link", "this path leaves the cases folder"],
  ["absent", 'there is no "absent" beside the case'],
])("from: %s is refused", (from, message) => {
  const folder = folderOf({ "cases/a.yaml": `${PLAIN}files: { a: { from: ${from} } }`, private: "x" });
  symlinkSync("../private", `${folder}/cases/link`);
  expect(problemsOf(() => idsOf(`${folder}/cases`))).toEqual([`4:21 ${message}`]);
});
