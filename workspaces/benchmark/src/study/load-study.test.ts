import { expect, test } from "bun:test";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { DEFAULT_BUILDER } from "../candidate/build/order.ts";
import { DEMO_STUDY, loadStudy } from "./load-study.ts";

const folderOf = scratchFolders();
const CASE = "title: Greets\nprompt: Hi.\nturns: [{ say: Hello. }]\nexpect: { exit: 0 }\n";
const FILES = {
  "cases/a.yaml": CASE,
  "cases/mild.yaml": `${CASE}level: should\n`,
  "script.yaml": "turns: [{ say: Done. }]\n",
  "mine/src/main.ts": "",
};
const load = (text) => loadStudy(join(folderOf({ ...FILES, "study.yaml": `cases: cases\n${text}` }), "study.yaml"));

test("a model's own builder, builds and limits go over the study's, and those over the defaults", () => {
  const { models } = load(`builds: 2
limits: { time: 1h, tokens: 500 }
models:
  live: { url: "http://127.0.0.1:1/v1", model: big }
  played: { script: script.yaml, builder: reference, builds: 1, limits: { time: 5m } }`);
  expect(models.map(({ entrant, builder, builds, limits }) => [entrant.kind, builder.name, builds, limits])).toEqual([
    ["model", DEFAULT_BUILDER, ["live-1", "live-2"], { submissions: 3, reminders: 24, time: "1h", tokens: 500 }],
    ["scripted", "reference", ["played-1"], { submissions: 3, reminders: 24, time: "5m", tokens: 500 }],
  ]);
});

test("the shipped findings are scored only where a study names them", () => {
  const categories = (cases) => {
    const folder = folderOf({ "study.yaml": `cases: ${JSON.stringify(cases)}\ncandidates: [noop]` });
    return loadStudy(join(folder, "study.yaml")).suite.items.map(({ category }) => category);
  };
  expect(categories("shipped")).not.toContain("findings");
  expect(categories(join(import.meta.dir, "../../../../cases/findings"))).toContain("findings");
});

test("a mutant stays labelled under another name", () => {
  const { readyMade } = load(
    "candidates: [reference, { mutant: write-trims-content, name: best }, { folder: mine, entrant: me }]",
  );
  expect(readyMade.map(({ name, entrant }) => [name, entrant.name, entrant.kind])).toEqual([
    ["reference", "reference", "reference"],
    ["best", "best", "mutant"],
    ["mine", "me", "harness"],
  ]);
});

test.each([
  ["candidate: [noop]", "2:1", '"candidates"'],
  ["title: Empty", "1:1", "needs models or candidates"],
  ["candidates:\n  - noop\n  - refrence", "4:5", '"reference"'],
  ["candidates:\n  - mutant: write-trims-contents", "3:13", '"write-trims-content"'],
  ["candidates:\n  - folder: gone", "3:13", 'no "gone"'],
  ["candidates:\n  - folder: cases", "3:13", "src/main.ts"],
  ["candidates:\n  - harness: cases", "3:14", ""],
  ["candidates:\n  - { harness: noop, folder: mine }", "3:5", "exactly one of"],
  ["candidates:\n  - { harness: noop, name: ../up }", "3:28", "a name is"],
  ["candidates:\n  - noop\n  - noop", "4:5", 'two candidates are named "noop"'],
  ["candidates:\n  - noop\n  - { mutant: write-trims-content, entrant: noop }", "4:5", "another kind"],
  ["candidates: [noop]\ngrep: mild", "3:7", "no must case"],
  ["candidates: [noop]\ngrep: ((a{999}){999}){999}", "3:7", "too many steps"],
  ["models:\n  a/b: { script: script.yaml }", "3:3", "a name is"],
  ["models:\n  m: { script: gone.yaml }", "3:16", 'no "gone.yaml"'],
  ["models:\n  m: { script: script.yaml, builder: holow }", "3:38", '"hollow"'],
  ["models:\n  m: { script: script.yaml, builds: 0 }", "3:37", "above 0"],
  ["models:\n  m: { script: script.yaml }\nlimits: { time: 90 }", "4:17", "needs a unit"],
  ["models:\n  m: { script: script.yaml }\ncandidates: [{ harness: noop, name: m-2 }]", "4:14", 'named "m-2"'],
])("%j is refused at %s", (text, place, words) => {
  expect(() => load(text)).toThrow(new RegExp(`study.yaml:${place}: .*${RegExp.escape(words)}`));
});

test("the demo names no live model", () => {
  const { models, readyMade } = loadStudy(DEMO_STUDY);
  const kinds = new Set([...models, ...readyMade].map(({ entrant }) => entrant.kind));
  expect([...kinds].sort()).toEqual(["mutant", "reference", "scripted"]);
});
