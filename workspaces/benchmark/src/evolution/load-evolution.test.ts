import { expect, test } from "bun:test";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { TINY } from "../../../tasks/src/testing/tiny.ts";
import { loadEvolution } from "./load-evolution.ts";

const folderOf = scratchFolders();
const caseOf = (prompt) => `title: Greets\nprompt: ${prompt}\nturns: [{ say: Hello. }]\nexpect: { exit: 0 }\n`;
const FILES = {
  "a/one.yaml": caseOf("A"),
  "b/one.yaml": caseOf("B"),
  "c/one.yaml": caseOf("C"),
  "c/mild.yaml": `${caseOf("D")}level: should\n`,
  "renamed/other.yaml": "expect: { exit: 0 }\ntitle: Other\ntags: [new]\nturns: [{ say: Hello. }]\nprompt: A\n",
  "rows/rows.yaml": `${caseOf('"{{word}}"')}each: { first: { word: E }, second: { word: F } }\n`,
  "tasks/tiny.yaml": TINY,
  "model.yaml": "turns: [{ say: Done. }]\n",
};
const SCRIPT = { script: "model.yaml" };
const feedbackWith = (b) => ({ a: { cases: "a" }, b });
const USUAL = { start: "seed", model: SCRIPT, feedback: feedbackWith({ cases: "b" }), heldOut: { cases: "c" } };
const NO_BUILDER = { start: undefined, model: undefined };

const load = (changes) =>
  loadEvolution(join(folderOf({ ...FILES, "e.yaml": JSON.stringify({ ...USUAL, ...changes }) }), "e.yaml"));

test("an evolution has ten evaluations, three repeats, and only must cases", () => {
  expect(load({})).toMatchObject({
    ...{ building: { evaluations: 10 }, repeats: 3, given: [{ name: "v0", origin: "seed" }] },
    heldOut: { suite: { items: [{ id: "one" }] } },
  });
});

test.each([
  [{ heldOut: { cases: ["c/mild.yaml", "a"], grep: "one" } }, "the sets overlap: one has"],
  [{ heldOut: { cases: "renamed" } }, "other has the same file or the same content as one of a"],
  [{ feedback: feedbackWith({ cases: "a" }) }, "the sets overlap"],
  [{ feedback: feedbackWith({ cases: "rows", grep: "first" }), heldOut: { cases: "rows", grep: "second" } }, "overlap"],
  [
    { executor: SCRIPT, feedback: feedbackWith({ tasks: "tasks" }), heldOut: { tasks: "tasks", level: "H2" } },
    "overlap",
  ],
  [{ feedback: { a: { cases: "a" } } }, "give two feedback sets"],
  [{ feedback: undefined }, "give two feedback sets"],
  [{ heldOut: undefined }, "heldOut"],
  [{ heldOut: { tasks: "tasks" } }, "tasks need an executor"],
  [{ heldOut: { cases: "tasks" } }, "these are tasks"],
  [{ heldOut: { cases: "c", tasks: "tasks" } }, "not mixed"],
  [{ heldOut: { cases: "c", level: "H1" } }, "a level is for tasks"],
  [{ executor: SCRIPT }, "an executor is for tasks"],
  [{ repeats: 1 }, "at least 2"],
  [{ model: undefined }, "give the model"],
  [NO_BUILDER, "or versions to compare"],
  [{ versions: ["seed", "reference"] }, "start is for a builder"],
  [{ ...NO_BUILDER, versions: ["seed"] }, "at least two versions"],
  [{ ...NO_BUILDER, versions: ["seed", { harness: "reference", name: "v0" }] }, 'two versions are named "v0"'],
])("%j is refused", (changes, message) => {
  expect(() => load(changes)).toThrow(message);
});
