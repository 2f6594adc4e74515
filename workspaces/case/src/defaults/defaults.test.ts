import { expect, test } from "bun:test";
import { join, relative } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { loadCases } from "../load-cases.ts";
import { sourceAt, spanAt } from "../position.ts";
import { fixtureBytes } from "../schema/fixture.ts";
import { PLAIN } from "../testing/parsing.ts";

const folderOf = scratchFolders();
const load = (files, path = "cases") => loadCases([join(folderOf(files), path)]);
const specsOf = (defaults, own, more = {}) =>
  load({ "cases/_defaults.yaml": defaults, "cases/a.yaml": PLAIN + own, ...more })[0].sessions.map(({ spec }) => spec);

function problemsOf(files) {
  const folder = folderOf(files);
  try {
    return loadCases([join(folder, "cases")]) && [];
  } catch (error) {
    return error.problems.map(({ file, source, span, message }) => {
      const name = relative(folder, file);
      if (span) expect(source).toBe(files[name]);
      return `${name}:${span?.line} ${message}`;
    });
  }
}

test("mappings merge by key, lists are joined, and the rest is replaced", () => {
  const defaults = "files: { a: one, b: two }\ntags: [x, y]\nargs: [-v]\ntimeout: 5s\nsettings: { retries: 1 }\n";
  const [spec] = specsOf(defaults, "files: { b: own }\ntags: y\nargs: [-v]\ntimeout: 9s\nsettings: { maxTurns: 2 }");
  expect(spec).toMatchObject({ tags: ["x", "y"], args: ["-v", "-v"], timeout: "9s" });
  expect([spec.files, spec.settings]).toEqual([
    { a: "one", b: "own" },
    { retries: 1, maxTurns: 2 },
  ]);
});

test("null removes a default, and under env still unsets the variable", () => {
  const [spec] = specsOf(
    "files: { a: x, b: y }\nsetup: ls\nenv: { A: x }",
    "files: { a: null }\nsetup: null\nenv: { A: null }",
  );
  expect([spec.files, spec.setup, spec.env]).toEqual([{ b: "y" }, undefined, { A: null }]);
});

test("a control keeps the defaults beneath what it replaces, unless it removes them", () => {
  const own = "files: { b: own }\ncontrol: [{ files: { c: new } }, { files: null, settings: { retries: null } }]";
  const [, replacing, removing] = specsOf("files: { a: shared }\nsettings: { retries: 1 }", own);
  expect([replacing.files, replacing.settings]).toEqual([{ a: "shared", c: "new" }, { retries: 1 }]);
  expect([removing.files, removing.settings]).toEqual([undefined, {}]);
});

test.each([
  ["cases", {}],
  ["tests", { "repo/.git/HEAD": "" }],
])("under %s, nearer defaults win, however the case is selected", (top, more) => {
  const files = {
    ...more,
    "_defaults.yaml": "tags: beyond",
    [`repo/${top}/_defaults.yaml`]: "timeout: 5s\nlevel: should",
    [`repo/${top}/x/_defaults.yml`]: "timeout: 7s",
    [`repo/${top}/x/a.yaml`]: PLAIN,
    [`repo/${top}/y/_defaults.yaml`]: "tags: beside",
  };
  for (const path of [top, `${top}/x`, `${top}/x/a.yaml`]) {
    const found = load(files, `repo/${path}`).map(({ level, tags, sessions }) => [
      level,
      tags,
      sessions[0].spec.timeout,
    ]);
    expect(found).toEqual([["should", [], "7s"]]);
  }
});

test("a shared folder is found from its defaults file, and a case can change single files of it", () => {
  const [{ sessions }] = load({
    "cases/_defaults.yaml": "files: { src: { from: fixtures/src } }",
    ...Object.fromEntries(["a", "b", "c"].map((name) => [`cases/fixtures/src/${name}`, name])),
    "cases/deep/a.yaml": `${PLAIN}files: { src/b: own, src/c: null }`,
  });
  const texts = Object.entries(sessions[0].spec.files).map(([path, fixture]) => `${path} ${fixtureBytes(fixture)}`);
  expect(texts).toEqual(["src/a a", "src/b own"]);
});

test("each value is placed in the file that gave it", () => {
  const defaults = "\n\nsettings: { retries: 1 }";
  const [found] = load({ "cases/_defaults.yaml": defaults, "cases/a.yaml": `${PLAIN}settings: { maxTurns: 2 }` });
  const placeOf = (key) => {
    const span = spanAt(found.sessions[0].positions, ["settings", key]);
    return sourceAt(found, span).source.split("\n")[span.line - 1];
  };
  expect([placeOf("retries"), placeOf("maxTurns")]).toEqual(["settings: { retries: 1 }", "settings: { maxTurns: 2 }"]);
});

test.each([
  ["\ntimout: 5s", "", 'cases/_defaults.yaml:2 unknown key "timout"; the nearest valid one is "timeout"'],
  ["expect: { exit: 0 }", "", "cases/_defaults.yaml:1 expect belongs in each case"],
  ["files: { a: { from: gone } }", "", 'cases/_defaults.yaml:1 there is no "gone" beside this file'],
  ["files: { a: { from: .. } }", "", "cases/_defaults.yaml:1 this path leaves the cases folder"],
  ["timeout: 5s", "timeout: 5", "cases/a.yaml:4 a duration needs a unit"],
  ["\nfiles: { a/b: x }", "files: { a: x }", 'cases/_defaults.yaml:2 this path lies under "a"'],
])("the defaults %j with %j are refused once, in the right file", (defaults, own, wanted) => {
  const files = { "cases/_defaults.yaml": defaults, "cases/a.yaml": PLAIN + own, "cases/b.yaml": PLAIN };
  expect(problemsOf(files)).toEqual([expect.stringContaining(wanted)]);
});

test("a folder cannot have two files of defaults", () => {
  const files = { "cases/_defaults.yaml": "tags: a", "cases/_defaults.yml": "tags: b", "cases/a.yaml": PLAIN };
  expect(problemsOf(files)).toEqual([expect.stringContaining("keep one")]);
});
