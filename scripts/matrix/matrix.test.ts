import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadMutants } from "standin/authoring";
import { loadCases } from "standin/case";
import { requires } from "../testing/requires.ts";
import { scratchFolders } from "../testing/scratch.ts";
import { caseDigest, isComplete, numberOf, readMatrix, refresh, writeMatrix } from "./matrix.ts";
import { playPairs, probeCases } from "./play.ts";

const scratch = scratchFolders();
const casesOf = (files) =>
  loadCases([scratch(Object.fromEntries(Object.entries(files).map(([id, text]) => [`${id}.yaml`, text])))]);
const saying = (word, title = "Says") => `title: ${title}\nprompt: Hi.\nturns: [say: ${word}]\nexpect: { exit: 0 }\n`;
const mutantOf = (name, line, context = "") => ({ name, diff: `@@\n ${context}\n+${line}\n` });

test("only what has changed is forgotten, and the rest is stored and read again", () => {
  const file = join(scratch(), "matrix.json");
  const matrix = readMatrix(file);
  const cases = casesOf({ kept: saying("a"), edited: saying("b"), gone: saying("c") });
  refresh(matrix, cases, [mutantOf("kept", "1"), mutantOf("edited", "2"), mutantOf("gone", "3"), mutantOf("out", "4")]);
  const cells = () =>
    new Map([
      [1, "fail"],
      [2, "pass"],
      [3, "reached"],
    ]);
  for (const one of cases) matrix.cases.set(one.id, { digest: caseDigest(one), ms: 100, cells: cells() });
  writeMatrix(matrix, file);

  const later = readMatrix(file);
  expect(later).toEqual(matrix);
  const mutants = [
    mutantOf("kept", "1", "moved"),
    mutantOf("edited", "22"),
    mutantOf("out", "4"),
    mutantOf("new", "5"),
  ];
  refresh(later, casesOf({ kept: saying("a", "Renamed"), edited: saying("bb") }), mutants);
  expect([...later.cases.keys()]).toEqual(["kept"]);
  const row = later.cases.get("kept");
  expect(mutants.map((one) => row.cells.get(numberOf(later, one)))).toEqual([
    "fail",
    "unprobed",
    undefined,
    "unprobed",
  ]);
  expect(isComplete(row)).toBe(false);
});

requires("bwrap")(
  "a case reaches only the mutants that it could tell from the reference, and those get verdicts",
  async () => {
    const writing = (content, wanted) =>
      `title: Writes\nprompt: Go.\nturns: [write: { path: a, content: "${content}" }, say: Done.]\nexpect: { files: { a: "${wanted}" } }\n`;
    const cases = casesOf({ bare: writing("x", "x"), ended: writing("x\\n", "x\\n"), wrong: writing("x", "y") });
    const [matrix, mutants] = [readMatrix(join(scratch(), "none")), loadMutants()];
    refresh(matrix, cases, mutants);
    await probeCases(matrix, cases, mutants, { workers: 1 });

    const named = ["write-trims-content", "save-leaves-backup", "glob-ignores-its-pattern", "clock-in-system-message"];
    const [trims, ...others] = named.map((name) => mutants.find((one) => one.name === name));
    const statesOf = (id) => [trims, ...others].map((one) => matrix.cases.get(id).cells.get(numberOf(matrix, one)));
    expect([...matrix.cases.keys()]).toEqual(["bare", "ended"]);
    expect(statesOf("bare")).toEqual(["reached", undefined, undefined, "reached"]);
    expect(statesOf("ended")).toEqual([undefined, undefined, undefined, "reached"]);

    const verdicts = {};
    const pairs = cases.slice(0, 2).map((testCase) => ({ mutant: trims, testCase }));
    await playPairs(pairs, { workers: 1 }, ({ testCase }, verdict) =>
      Object.assign(verdicts, { [testCase.id]: verdict }),
    );
    expect(verdicts).toEqual({ bare: "fail", ended: "pass" });
  },
  60_000,
);
