import { type Dirent, existsSync, fstatSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Adapter } from "standin/case";
import { isUnder } from "../sandbox.ts";
import { beingWritten } from "./being-written.ts";
import * as kinds from "./file-kinds.ts";
import { ignoredIn } from "./git-ignored.ts";

/**
 * Why something is no part of a harness. `variables` is a secret in whose place the harness finds a placeholder.
 * A `stray` belongs to another program, as a log does. So does `state`, which is harmless and may stay in sight.
 */
export type Reason = "secret" | "variables" | "stray" | "state";
/** By path. A folder stands for all that it holds. */
export type LeftOut = Map<string, Reason>;

export interface Sieve {
  /** The adapter lets the harness have it, whatever it is. */
  isExposed(path: string): boolean;
  /** What the harness is started with, which is needed even if git ignores it. */
  named: string[];
  /** What this run writes. */
  outputs: string[];
}

/** Of a `private` place only code is kept. In a `built` one, which git ignores too, all is kept that holds no key. */
type Place = "published" | "built" | "private";

/** Code that is longer is a bundle, where a text that looks like a key is most likely none. */
const LONGEST_SETTINGS_SCRIPT = 16 * 1024;

export function sieveFor(adapter?: Adapter, outputs: string[] = []): Sieve {
  if (!adapter) return { isExposed: () => false, named: [], outputs };
  const { root, file, command, expose = [] } = adapter;
  const patterns = expose.map((pattern) => new Bun.Glob(`${pattern.replace(/^\.(\/|$)|\/$/g, "") || "**"}{,/**}`));
  const inTemplates = [...JSON.stringify(adapter).matchAll(/\{\{root\}\}\/([^"\\\s:]+)/g)].map(([, path]) => path);
  const inCommand = command.map((word) => word.replace(/^-[\w-]+=/, "").replace("{{root}}", root));
  const own = existsSync(file) ? realpathSync(file) : file;
  return {
    isExposed: (path) =>
      (path === own && path !== root) || patterns.some((glob) => glob.match(relative(root, path)) || glob.match(path)),
    named: [...inTemplates, ...inCommand.filter((word) => word.startsWith("/"))].map((path = "") =>
      resolve(root, path),
    ),
    outputs,
  };
}

/** None for a folder that cannot be read, or has gone. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function holdsCode(folder: string): boolean {
  return entriesOf(folder).some((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? holdsCode(path) : entry.isFile() && kinds.isCode(path);
  });
}

function isBuilt(folder: string, { named }: Sieve): boolean {
  const name = basename(folder);
  if (kinds.BUILD_FOLDER.test(name) || named.some((path) => isUnder(path, folder))) return true;
  if (["package.json", "pyvenv.cfg", "conda-meta"].some((mark) => existsSync(join(folder, mark)))) return true;
  // A hidden folder, or one of scratch files, is a person's or a tool's, even with a script in it.
  return !name.startsWith(".") && !kinds.LOG_FOLDER.test(name) && holdsCode(folder);
}

/** Whether the path, or the link at it, leads to such a thing. */
function leadsTo(path: string, kind: "isFile" | "isDirectory"): boolean {
  return existsSync(path) && statSync(path)[kind]();
}

/** Whether a file is a secret wherever it lies. */
export function secretIn(path: string, wary: boolean): Reason | undefined {
  const name = basename(path);
  if (kinds.EXAMPLE.test(name)) return undefined;
  // `.env` is also a name for Python's environment.
  if (kinds.VARIABLES.test(name)) return leadsTo(path, "isDirectory") ? undefined : "variables";
  const isNamedSo = kinds.CREDENTIALS.test(name);
  if (!(isNamedSo || kinds.isSettings(name)) || !leadsTo(path, "isFile")) return undefined;
  return (isNamedSo || kinds.holdsKey(path, wary)) && !kinds.isCode(path) ? "secret" : undefined;
}

function secretInPrivate(path: string, { named }: Sieve): Reason | undefined {
  const name = basename(path);
  if (named.includes(path) || kinds.EXAMPLE.test(name) || kinds.GENERATED.test(name)) return undefined;
  if (!kinds.isCode(path)) return "secret";
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size < LONGEST_SETTINGS_SCRIPT && kinds.holdsKey(path, true) ? "secret" : undefined;
}

/** A secret under another name is the same secret: the target of a link called `.env`, or a hard link. */
function otherNames(leftOut: LeftOut, kept: string[]): string[] {
  const identity = (path: string, look: typeof statSync): string => {
    const { dev, ino } = look(path, { throwIfNoEntry: false }) ?? {};
    return `${dev} ${ino}`;
  };
  const linked = [...leftOut]
    .filter(([path, reason]) => ["secret", "variables"].includes(reason) && leadsTo(path, "isFile"))
    .filter(([path]) => lstatSync(path).isSymbolicLink() || statSync(path).nlink > 1);
  const secrets = new Set(linked.map(([path]) => identity(path, statSync)));
  if (secrets.size === 0) return [];
  return kept.filter((path) => secrets.has(identity(path, lstatSync)) && !kinds.EXAMPLE.test(basename(path)));
}

/** Finds what lies under a harness's root and is no part of the harness. */
export function sift(root: string, sieve: Sieve): LeftOut {
  const leftOut: LeftOut = new Map();
  const kept: string[] = [];
  const ignored = new Set<string>();
  const written = beingWritten(root);
  const ownStreams = [1, 2].map((descriptor) => fstatSync(descriptor)).filter((stats) => stats.isFile());
  const outputs = sieve.outputs.filter((output) => !sieve.named.some((path) => isUnder(path, output)));

  const isStray = (path: string): boolean => {
    const [top = "", ...below] = relative(root, path).split("/");
    const stats = ownStreams.length > 0 ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (ownStreams.some(({ dev, ino }) => stats?.ino === ino && stats.dev === dev)) return true;
    if (sieve.named.includes(path)) return false;
    const isLog = written.has(path) || (below.length > 0 && kinds.LOG_FOLDER.test(top) && kinds.RECORDS.test(path));
    if (isLog) return !kinds.isCode(path);
    // `a.out` is a program.
    return kinds.LOG_OR_BACKUP.test(basename(path)) && !(path.endsWith(".out") && kinds.isCode(path));
  };

  // Under `dist/*`, git lists each entry and not the folder.
  const isInBuild = (path: string): boolean =>
    relative(root, dirname(path))
      .split("/")
      .some((name) => kinds.BUILD_FOLDER.test(name));

  const reasonForFile = (path: string, entry: Dirent, place: Place): Reason | undefined => {
    const isPrivate = place === "private" || (ignored.has(path) && !isInBuild(path));
    if (isStray(path)) return "stray";
    const reason = secretIn(path, place !== "published" || ignored.has(path));
    // A link shows no more than its target, which is judged where it lies.
    return reason ?? (isPrivate && !entry.isSymbolicLink() ? secretInPrivate(path, sieve) : undefined);
  };

  const placeOf = (folder: string, around: Place): Place => {
    if (kinds.CREDENTIALS_FOLDER.test(basename(folder))) return "private";
    if (kinds.ABOUT_CREDENTIALS.test(basename(folder))) return holdsCode(folder) ? "built" : "private";
    if (around !== "private" && !ignored.has(folder)) return around;
    return isInBuild(folder) || isBuilt(folder, sieve) ? "built" : "private";
  };

  /** Gives whether the harness finds anything in the folder. */
  const visit = (folder: string, given: Place): boolean => {
    const entries = entriesOf(folder);
    let place = given;
    if (folder === root || entries.some(({ name }) => name === ".git")) {
      const { paths, isUnsure } = ignoredIn(folder);
      for (const path of paths) ignored.add(path);
      if (isUnsure && place === "published") place = "built";
    }
    return entries.map((entry) => isShown(join(folder, entry.name), entry, place)).includes(true);
  };

  const isShown = (path: string, entry: Dirent, place: Place): boolean => {
    const { name } = entry;
    const leave = (reason: Reason): boolean => leftOut.set(path, reason) && reason === "variables";
    if (name === ".standin" || outputs.includes(path)) return leave("stray");
    if (sieve.isExposed(path)) return true;
    // Its config holds tokens, and its history may hold any file.
    if (name === ".git") return leave(entry.isDirectory() ? "secret" : "stray");
    if (kinds.TOOL_STATE.test(name)) return leave(entry.isDirectory() && name !== "__pycache__" ? "stray" : "state");
    if (kinds.TEST_REPORTS.test(name) && ignored.has(path)) return leave("stray");
    if (kinds.PACKAGES_FOLDER.test(name)) {
      for (const cache of [".cache", ".vite"]) leftOut.set(join(path, cache), "state");
      return true;
    }
    if (!entry.isDirectory()) {
      const reason = reasonForFile(path, entry, place);
      return reason ? leave(reason) : kept.push(path) > 0;
    }
    const [inner, before] = [placeOf(path, place), leftOut.size];
    if (visit(path, inner) || inner !== "private") return true;
    const inside = [...leftOut].slice(before);
    for (const [held] of inside) leftOut.delete(held);
    return leave(inside.some(([, reason]) => reason === "secret") ? "secret" : "stray");
  };

  if (!root.split("/").some((name) => kinds.PACKAGES_FOLDER.test(name))) visit(root, "published");
  for (const path of otherNames(leftOut, kept)) leftOut.set(path, "secret");
  return leftOut;
}

/** Settings and keys in the installation of an interpreter, which is too large to be read through. */
export function siftInstallation(prefix: string, { isExposed }: Sieve): LeftOut {
  const secretsIn = (folder: string, depth: number): [string, Reason][] =>
    entriesOf(folder).flatMap((entry): [string, Reason][] => {
      const path = join(folder, entry.name);
      if (isExposed(path)) return [];
      if (entry.isDirectory() && kinds.CREDENTIALS_FOLDER.test(entry.name)) return [[path, "secret"]];
      if (entry.isDirectory()) return depth > 0 ? secretsIn(path, depth - 1) : [];
      const isHook = basename(dirname(path)) === "activate.d" && kinds.holdsKey(path, true);
      const reason = isHook ? "secret" : secretIn(path, true);
      return reason ? [[path, reason]] : [];
    });
  const hasEtc = (own: string): boolean => entriesOf(own).some((entry) => entry.name === "etc" && entry.isDirectory());
  // Conda's base installation holds its other environments, and each keeps its variables in `conda-meta/state`.
  const prefixes = [prefix, ...entriesOf(join(prefix, "envs")).map(({ name }) => join(prefix, "envs", name))];
  const states = prefixes.map((own) => join(own, "conda-meta/state")).filter((path) => secretIn(path, true));
  return new Map([
    ...prefixes.flatMap((own) => [...secretsIn(own, 0), ...(hasEtc(own) ? secretsIn(join(own, "etc"), 3) : [])]),
    ...states.filter((path) => !isExposed(path)).map((path): [string, Reason] => [path, "secret"]),
  ]);
}

export function isLeftOut(path: string, leftOut: LeftOut): boolean {
  return leftOut.has(path) || (path !== dirname(path) && isLeftOut(dirname(path), leftOut));
}

export function pathsFor(leftOut: LeftOut, ...reasons: Reason[]): string[] {
  return [...leftOut].flatMap(([path, reason]) => (reasons.includes(reason) ? [path] : [])).sort();
}
