import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import { parseCase } from "standin/case";
import { findAdapter } from "standin/engine";
import { isPortable } from "../portable.ts";
import { auditSuite } from "./audit.ts";
import { uncitedClauses } from "./citations.ts";
import { clauseLines } from "./clauses.ts";

const WRITES = "turns: [{write: {path: a, content: x}}, {say: Done.}]";
const SOUND = `spec: FILES-8\n${WRITES}\nexpect: {exit: 0, files: {a: x}}`;

function casesOf(yaml) {
  const prompt = yaml.includes("conversation:") ? "" : "prompt: Go.\n";
  return parseCase({ id: "c", file: "c.yaml", root: ".", source: `title: T\n${prompt}${yaml}` });
}

async function complaints(yaml, options = {}) {
  const audit = await auditSuite(casesOf(yaml), { whole: false, mutants: [], sandbox: "auto", tell() {}, ...options });
  return audit.problems.map(({ message }) => message);
}

function mutant(addition, fails = "c") {
  const source = readFileSync(join(findAdapter("reference").root, "main.ts"), "utf8");
  const diff = createTwoFilesPatch(
    "a/main.ts",
    "b/main.ts",
    source,
    source.replace(/^import /m, `${addition}\nimport `),
  );
  return { name: "m", file: "m.patch", defect: "", fails, diff };
}

test("a sound case and a mutant that it catches raise nothing", async () => {
  expect(await complaints(SOUND, { mutants: [mutant("process.on('exit', () => process.reallyExit(9));")] })).toEqual(
    [],
  );
});

test.each([
  [`${WRITES}\nexpect: {files: {a: x}}`, "this case cites no clause"],
  [SOUND.replace("FILES-8", "FILES-800"), "the document has no clause FILES-800"],
  [SOUND.replace("a: x}", "a: y}"), "reference must pass c"],
  ["spec: HEAD-1\nturns: [{say: Hi, optional: true}]", "noop must not pass c"],
  [`spec: FILES-8\nfiles: {b: y}\n${WRITES}\nexpect: {files: {b: y}}`, "hollow must not pass c"],
  [
    `spec: ACP-4\nfiles: {b: y}\nconversation: [{prompt: Go., ${WRITES}, expect: {files: {b: y}}}]`,
    "hollow must not pass c",
  ],
  [
    `spec: ACP-4\nfiles: {b: y}\nconversation: [{prompt: Go., ${WRITES}}]\nexpect: {files: {b: y}}`,
    "hollow must not pass c",
  ],
  [
    "spec: ACP-4\nconversation: [{prompt: Go., turns: [{say: Hi, optional: true}], expect: {ends: done}}]",
    "noop must not pass c",
  ],
  [
    "spec: TTY-2\nclient: [fs]\nconversation: [{prompt: Go., turns: [{say: Hi}]}]",
    "reference via terminal must pass c",
  ],
  [SOUND.replace("a: x}", "a: x, b: {exists: false}}"), "needs a control"],
  [SOUND.replace("exit: 0", "stdout: {lacks: secret}"), "needs a control"],
  [SOUND.replace("exit: 0", "leftovers: 0"), "needs a control"],
])("the audit objects to %p", async (yaml, message) => {
  expect(await complaints(yaml)).toEqual([expect.stringContaining(message)]);
});

test.each([
  [mutant("// harmless"), "this mutant must fail c, and its verdict is pass"],
  [mutant("const = ;"), "this mutant cannot be made"],
  [{ ...mutant(""), diff: "--- a/main.ts\n+++ b/main.ts\n@@ -1 +1 @@\n-not there\n+x\n" }, "no longer applies"],
])("a mutant that proves nothing is a problem (%#)", async (idle, message) => {
  expect(await complaints(SOUND, { mutants: [idle] })).toEqual([expect.stringContaining(message)]);
});

test("the whole suite must cite every clause, cross the features, and have every mutant's case", async () => {
  const messages = await complaints(SOUND, { whole: true, mutants: [mutant("", "gone")] });
  expect(messages).toContain("no scored case cites LOOP-1");
  expect(messages).not.toContain("no scored case cites FILES-8");
  expect(messages).toContain("this mutant names gone, and there is no such case");
  expect(messages).toContain("in no portable case does kill meet error:passing, fault:stall, fault:keep-alive-only");
  expect(messages.filter((message) => !message.includes(" meet "))).toHaveLength(clauseLines().size);
});

test.each([
  ["", true],
  ["needs: contract", false],
  ["control: {args: [--x]}", false],
])("with %p, portable is %p", (extra, portable) => {
  expect(isPortable(casesOf(`${SOUND}\n${extra}`)[0])).toBe(portable);
});

test("a finding does not stand in for a scored case of its clause", () => {
  const [scored] = casesOf(SOUND);
  const clauses = new Map([["FILES-8", 1]]);
  expect(uncitedClauses([scored], clauses)).toEqual([]);
  expect(uncitedClauses([{ ...scored, category: "findings" }], clauses)).toMatchObject([
    { message: "no scored case cites FILES-8" },
  ]);
});
