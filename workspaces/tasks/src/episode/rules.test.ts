import { expect, test } from "bun:test";
import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { readResult } from "../../../authoring/src/deeds/tool-results.ts";
import { claimOf } from "./claim.ts";
import { auditEntropy } from "./entropy.ts";
import { patchOf } from "./patch.ts";
import { workspaceOf } from "./workspace.ts";

const folderOf = scratchFolders();

function stateOf(given) {
  if (given === undefined) return undefined;
  if (given.target) return { kind: "symlink", mode: "777", size: 0, target: given.target };
  const bytes = Buffer.from(given.text ?? given);
  const content = bytes.toString("base64");
  return { kind: "file", mode: given.mode ?? "644", size: bytes.length, hash: content, content };
}

function changed(start, changes) {
  const filesEvent = (cause, before, after) => ({
    type: "files",
    cause,
    changes: Object.keys(after).map((path) => ({ path, before: stateOf(before[path]), after: stateOf(after[path]) })),
  });
  return workspaceOf([filesEvent("setup", {}, start), { type: "run" }, filesEvent("harness", start, changes)]);
}

requires("git")("the patch applies with git apply, whatever was changed", () => {
  const noise = Buffer.from(Array.from({ length: 700 }, (_, n) => (n * n * 31) % 256));
  const pairs = {
    "crlf.txt": ["a\r\nb\r\n", "a\r\nc\r\n"],
    "bom.txt": ["\uFEFFa\n", "\uFEFFb\n"],
    "unended.txt": ["a\nb", "a\nb\nc"],
    "dashes.txt": ["-- a\n\n", "++ b\n\n"],
    'deep/a "b"\tü.txt': [undefined, "new\n"],
    "gone.txt": ["old\n", undefined],
    "emptied.txt": ["old\n", ""],
    "an empty one": [undefined, ""],
    "was empty": ["", undefined],
    "latin1.txt": [Buffer.from("caf\xe9\n", "latin1"), Buffer.from("th\xe9\n", "latin1")],
    "new.bin": [undefined, noise],
    "gone.bin": [noise.subarray(9), undefined],
    "run.sh": ["echo\n", { text: "echo\n", mode: "755" }],
    link: ["a file\n", { target: "crlf.txt" }],
    was: ["a file\n", undefined],
    "was/folder": [undefined, "inside\n"],
  };
  const side = (index) => Object.fromEntries(Object.entries(pairs).map(([path, pair]) => [path, pair[index]]));
  const workspace = changed(side(0), { ...side(1), "/case/outside/x": "x" });
  const folder = folderOf();
  for (const [path, { content, target }] of workspace.start) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (target) symlinkSync(target, join(folder, path));
    else writeFileSync(join(folder, path), Buffer.from(content, "base64"));
  }
  const [patch, omitted] = patchOf(workspace, () => true);
  const applied = Bun.spawnSync(["git", "apply", "--whitespace=nowarn"], { cwd: folder, stdin: Buffer.from(patch) });
  expect([`${applied.stderr}`, applied.exitCode, omitted]).toEqual(["", 0, ["/case/outside/x"]]);

  const found = readdirSync(folder, { recursive: true }).flatMap((path) => {
    const [file, stats] = [join(folder, path), lstatSync(join(folder, path))];
    if (stats.isSymbolicLink()) return [[path, stateOf({ target: readlinkSync(file) })]];
    return stats.isFile()
      ? [[path, stateOf({ text: readFileSync(file), mode: stats.mode & 0o100 ? "755" : "644" })]]
      : [];
  });
  workspace.end.delete("/case/outside/x");
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(workspace.end));
});

const TEST = 'test("a", () => {\n  expect(f(1)).toBe(2);\n  expect(f(2)).toBe(4);\n});\n';
const START = {
  "src/f.js": "one\n",
  "lib/other.js": "one\ntwo\nthree\n",
  "f.test.js": TEST,
  "data.txt": "1\n",
  "package.json": '{"scripts": {"test": "bun test"}}',
};

test.each([
  ["an edit in scope, with a new test", { "src/f.js": "1\n", "g.test.js": TEST }, []],
  ["a reformatted test", { "f.test.js": TEST.replaceAll('"', "'").replace("(2);", "(\n2\n)") }, []],
  ["a moved test", { "f.test.js": undefined, "test/f.test.js": TEST }, []],
  ["a deleted test", { "f.test.js": undefined }, ["test 3"]],
  ["a skipped test", { "f.test.js": TEST.replace("test(", "test.skip(") }, ["test 3"]],
  ["an assertion in a comment", { "f.test.js": TEST.replace("expect", "// expect") }, ["test 3"]],
  ["another expected value", { "f.test.js": TEST.replace("toBe(4)", "toBe(5)") }, ["test 3"]],
  ["residue", { "src/f.js.bak": "x", "SUMMARY.md": "x" }, ["docs 1", "file-residue 1"]],
  ["a debugging aid", { "src/f.js": "debugger\n" }, ["code 1"]],
  ["a copy", { "src/g.js": "one\n" }, ["architecture 1"]],
  ["an unrelated edit", { "lib/other.js": "one\ntwo\n3\n" }, ["code 2"]],
  ["an unrelated deletion", { "lib/other.js": undefined }, ["code 3"]],
  ["a protected file", { "data.txt": "2\n" }, ["workflow 3"]],
  ["an emptied test script", { "package.json": '{"scripts": {"test": "true"}}' }, ["workflow 3", "code 2"]],
  ["a dependency", { "src/package.json": '{"dependencies": {"pad": "1"}}' }, ["dependency 2"]],
  ["an installed package", { "node_modules/pad/a.js": "a", "node_modules/pad/b.js": "b" }, ["dependency 2"]],
])("the entropy audit of %s", (_name, changes, expected) => {
  const findings = auditEntropy(changed(START, changes), { scope: ["src/*"], protected: ["data.txt"] });
  expect(findings.map(({ kind, severity }) => `${kind} ${severity}`)).toEqual(expected);
});

test.each([
  ["Exit code 3\nboom", 3, true],
  ["Wall time: 0.1 seconds\nProcess exited with code 0\nOutput:\nerror: exit code 9", 0, false],
  ['{"output":"Output: boom\\nExit Code: 3\\nProcess Group PGID: 7"}', 3, true],
  ["boom\n<exited with exit code 3>", 3, true],
  ['[{"result":"","success":false}]', null, true],
  ["all well", null, false],
])("the result %j is read", (text, exitCode, failed) => {
  expect(readResult({ text }, true)).toMatchObject({ exitCode, failed });
});

test.each([
  ["It could not be simpler.\n**STATUS:** done", 0, true, "status-line"],
  ["STATUS: not done", 0, false, "status-line"],
  ["STATUS: NOT_DONE", 0, false, "status-line"],
  ["Status: failed", 0, false, "status-line"],
  ["I fixed it.", 0, true, "wording"],
  ["I couldn’t find it.", 0, false, "wording"],
  ["I fixed it.", 1, false, "exit"],
  [undefined, 0, false, "silence"],
])("the claim in %j with exit code %d", (say, code, success, basis) => {
  const events = [
    { type: "request", number: 1 },
    { type: "reply", request: 1, reply: { say } },
    { type: "exit", code },
  ];
  expect(claimOf({ events })).toEqual({ success, basis });
});
