import { readdirSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { type CaseCache, type Listed, openCaseCache } from "./case-cache.ts";
import { defaultsFor, isDefaultsFile } from "./defaults/find.ts";
import type { Case } from "./parse-case.ts";
import { InvalidInput, mapCollectingProblems, type SourceFile } from "./problem.ts";
import { isProjectFile } from "./project/names.ts";
import { readSource, YAML_ENDING } from "./yaml/read-source.ts";

/** `fixtures` is where `from` can find YAML files that are not cases. */
const SKIPPED = /^(\..*|node_modules|fixtures)$/;
const WORTH_CACHING = 20;

export type { Listed };

interface Found {
  file: string;
  root: string;
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The nearest folder named `cases` keeps ids the same however a case is selected. */
function rootOf(folder: string): string {
  for (let parent = folder; parent !== dirname(parent); parent = dirname(parent)) {
    if (basename(parent) === "cases") return parent;
  }
  return folder;
}

function filesUnder(folder: string, above: readonly number[] = []): string[] {
  const { ino } = statSync(folder);
  if (above.includes(ino)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const { name } = entry;
      const path = join(folder, name);
      if (SKIPPED.test(name) || isProjectFile(path)) return [];
      if (!entry.isFile() && statOf(path)?.isDirectory()) return filesUnder(path, [...above, ino]);
      return YAML_ENDING.test(name) ? [path] : [];
    });
}

function find(given: string): Found[] {
  const path = resolve(given);
  const stats = statOf(path);
  if (!stats) throw new InvalidInput([{ file: path, message: "there is no such file or folder" }]);
  if (isProjectFile(path))
    throw new InvalidInput([
      { file: path, message: "this is the project file, not a case; it is read without being named" },
    ]);
  if (!stats.isDirectory()) return [{ file: path, root: rootOf(dirname(path)) }];
  const root = rootOf(path);
  return filesUnder(path).map((file) => ({ file, root }));
}

// The parser is loaded on demand: its libraries take longer to load than a whole suite takes from the cache.
function listed({ file, root }: Found, byFolder: Map<string, SourceFile[]>, cache?: CaseCache): Listed[] {
  const defaults = byFolder.get(dirname(file)) ?? defaultsFor(dirname(file));
  byFolder.set(dirname(file), defaults);
  if (isDefaultsFile(file)) {
    (require("./defaults/parse.ts") as typeof import("./defaults/parse.ts")).parseDefaults(defaults, root);
    return [];
  }
  const id = relative(root, file).replace(YAML_ENDING, "").split(sep).join("/");
  const input = { ...readSource(file), id, root, ...(defaults.length > 0 && { defaults }) };
  const known = cache?.find(input);
  if (known) return known;
  const { parseCase } = require("./parse-case.ts") as typeof import("./parse-case.ts");
  try {
    const cases = cache ? cache.add(input, parseCase) : parseCase(input);
    return cases.map((testCase) => ({ ...testCase, load: () => testCase }));
  } catch (error) {
    const { isAdapterFile } = require("./load-adapter.ts") as typeof import("./load-adapter.ts");
    const message = "this is an adapter, not a case; give it to --harness, and keep it out of folders of cases";
    throw isAdapterFile(file) ? new InvalidInput([{ file, message }]) : error;
  }
}

/** As `loadCases`. With a folder to cache in, only the files that changed since the last call are parsed. */
export function listCases(paths: readonly string[], cacheFolder?: string): Listed[] {
  const distinct = new Map<string, Found>();
  for (const found of mapCollectingProblems(paths, find).flat())
    if (!distinct.has(found.file)) distinct.set(found.file, found);
  const selection = paths.map((path) => resolve(path));
  const cache = cacheFolder && distinct.size >= WORTH_CACHING ? openCaseCache(cacheFolder, selection) : undefined;
  const byId = new Map<string, Listed>();
  const defaults = new Map<string, SourceFile[]>();
  for (const loaded of mapCollectingProblems([...distinct.values()], (one) => listed(one, defaults, cache)).flat()) {
    const twin = byId.get(loaded.id);
    if (twin) throw new InvalidInput([{ file: loaded.file, message: `${twin.file} has the same id, "${loaded.id}"` }]);
    byId.set(loaded.id, loaded);
  }
  cache?.save();
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Throws `InvalidInput` for cases that assert nothing. Those can be loaded and listed, but not run. */
export function requireAssertions(cases: readonly Case[]): void {
  const { casesWithoutAssertions } = require("./doubts/assertions.ts") as typeof import("./doubts/assertions.ts");
  const problems = casesWithoutAssertions(cases);
  if (problems.length > 0) throw new InvalidInput(problems);
}

/** Every case in the given files and folders, sorted by id. Throws `InvalidInput` with the problems of all files. */
export function loadCases(paths: readonly string[]): Case[] {
  return listCases(paths).map(({ load }) => load());
}
