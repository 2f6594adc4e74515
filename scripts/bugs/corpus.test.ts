import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadCases } from "standin/case";
import { findAdapter } from "standin/engine";
import { loadBugs } from "./corpus.ts";

const bugs = loadBugs();

test("every bug of the corpus names a shipped case", () => {
  const ids = new Set(loadCases([join(import.meta.dir, "../../cases")]).map(({ id }) => id));
  expect(bugs.length).toBeGreaterThan(0);
  expect(bugs.map((bug) => bug.case).filter((id) => !ids.has(id))).toEqual([]);
});

test("the shipped adapters load for every release that the corpus names", () => {
  const releases = new Set(bugs.flatMap(({ harness, has, lacks }) => [`${harness}@${has}`, `${harness}@${lacks}`]));
  for (const release of releases) expect(release).toEndWith(`@${findAdapter(release).install.version}`);
});

test("no bug is counted twice", () => {
  const keys = bugs.map((bug) => `${bug.harness} ${bug.has} ${bug.case.split("#")[0]} ${bug.shows}`);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
