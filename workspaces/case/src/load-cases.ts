import { readdirSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { defaultsFor, isDefaultsFile } from "./defaults/find.ts";
import { parseDefaults } from "./defaults/parse.ts";
import { type Case, parseCase } from "./parse-case.ts";
import { InvalidInput, mapCollectingProblems, type SourceFile } from "./problem.ts";
import { readSource } from "./yaml/read-source.ts";

const YAML_ENDING = /\.ya?ml$/i;
/** `fixtures` is where `from` can find YAML files that are not cases. */
const SKIPPED = /^(\..*|node_modules|fixtures)$/;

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
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      if (SKIPPED.test(name)) return [];
      if (statOf(path)?.isDirectory()) return filesUnder(path, [...above, ino]);
      return YAML_ENDING.test(name) ? [path] : [];
    });
}

function find(given: string): Found[] {
  const path = resolve(given);
  const stats = statOf(path);
  if (!stats) throw new InvalidInput([{ file: path, message: "there is no such file or folder" }]);
  if (!stats.isDirectory()) return [{ file: path, root: rootOf(dirname(path)) }];
  return filesUnder(path).map((file) => ({ file, root: rootOf(path) }));
}

function load({ file, root }: Found, byFolder: Map<string, SourceFile[]>): Case[] {
  const defaults = byFolder.get(dirname(file)) ?? defaultsFor(dirname(file));
  byFolder.set(dirname(file), defaults);
  if (isDefaultsFile(file)) {
    parseDefaults(defaults, root);
    return [];
  }
  const id = relative(root, file).replace(YAML_ENDING, "").split(sep).join("/");
  return parseCase({ ...readSource(file), id, root, ...(defaults.length > 0 && { defaults }) });
}

/** Every case in the given files and folders, sorted by id. Throws `InvalidInput` with the problems of all files. */
export function loadCases(paths: readonly string[]): Case[] {
  const found = mapCollectingProblems(paths, find).flat();
  const distinct = found.filter(({ file }, index) => found.findIndex((other) => other.file === file) === index);
  const byId = new Map<string, Case>();
  const defaults = new Map<string, SourceFile[]>();
  for (const loaded of mapCollectingProblems(distinct, (one) => load(one, defaults)).flat()) {
    const twin = byId.get(loaded.id);
    if (twin) throw new InvalidInput([{ file: loaded.file, message: `${twin.file} has the same id, "${loaded.id}"` }]);
    byId.set(loaded.id, loaded);
  }
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}
