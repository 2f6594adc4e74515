import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Case, Project } from "standin/case";
import { type Listed, listCases, requireAssertions } from "standin/case/src/load-cases.ts";
import { currentProject, SHIPPED } from "standin/case/src/project/find.ts";
import { UsageError } from "standin/case/src/usage-error.ts";
import { cacheFolder } from "standin/runner/src/harness/cache.ts";
import { isSelected } from "./grep.ts";

export const SHIPPED_CASES = join(import.meta.dir, "../../../../cases");

/** A case's id, or a path into the shipped suite as it is in a checkout, is easily taken for a path from here. */
function pathOf(given: string): string {
  if (existsSync(given)) return resolve(given);
  const id = given.replace(/^(\.\/)?cases(\/|$)/, "");
  const meant = ["cases", SHIPPED_CASES]
    .flatMap((folder) => ["", ".yaml"].map((ending) => resolve(folder, id + ending)))
    .find((path) => existsSync(path));
  if (!meant) return resolve(given);
  throw new UsageError(`there is no ${given}; did you mean ${meant.replace(`${process.cwd()}/`, "")}?`);
}

export function projectPaths({ cases }: Project): string[] {
  return [...new Set(cases.map((path) => (path === SHIPPED ? SHIPPED_CASES : path)))];
}

export function casePaths(given: readonly string[]): string[] {
  if (given.length > 0) return given.map(pathOf);
  const project = currentProject();
  if (project) return projectPaths(project);
  return [existsSync("cases") ? resolve("cases") : SHIPPED_CASES];
}

export function selectListed(paths: readonly string[], grep?: RegExp): Listed[] {
  const cases = listCases(paths, cacheFolder("cases"));
  if (cases.length === 0) throw new UsageError(`there are no cases (.yaml files) in ${paths.join(", ")}`);
  const selected = cases.filter(({ id, title, tags }) => isSelected(grep, [id, title, ...tags]));
  if (selected.length === 0) throw new UsageError(`none of the ${cases.length} cases matches ${grep}`);
  return selected;
}

/** The cases to run. */
export function selectCases(paths: readonly string[], grep?: RegExp): Case[] {
  const cases = selectListed(paths, grep).map(({ load }) => load());
  requireAssertions(cases);
  return cases;
}

/** The paths are whole cases folders, not parts of them. */
export function isWholeSuite(paths: readonly string[], cases: readonly Case[]): boolean {
  return cases.every(({ root }) => paths.includes(root));
}
