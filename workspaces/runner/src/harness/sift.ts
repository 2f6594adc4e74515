import { type Dirent, existsSync, fstatSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isUnder } from "../sandbox/mounts.ts";
import { beingWritten } from "./being-written.ts";
import * as kinds from "./file-kinds.ts";
import { ignoredIn, trackedIn } from "./git-ignored.ts";
import { isLeftOut, type LeftOut, type Reason } from "./left-out.ts";
import { type Sieve, sieveFor } from "./sieve.ts";

/** Of a `private` place only code is kept. In a `built` one, which git ignores too, all is kept that holds no key. */
type Place = "published" | "built" | "private";

/** Code that is longer is a bundle, where a text that looks like a key is most likely none. */
const LONGEST_SETTINGS_SCRIPT = 16 * 1024;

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

/** Whether a file that git ignores is a secret. */
function secretInIgnored(path: string, isPrivate: boolean): Reason | undefined {
  const name = basename(path);
  if (kinds.EXAMPLE.test(name) || kinds.GENERATED.test(name)) return undefined;
  if (!kinds.isCode(path)) return isPrivate ? "secret" : undefined;
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size < LONGEST_SETTINGS_SCRIPT && kinds.holdsKey(path, isPrivate) ? "secret" : undefined;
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
  let tracked: Set<string> | undefined;
  const written = beingWritten(root);
  const ownStreams = [1, 2].map((descriptor) => fstatSync(descriptor)).filter((stats) => stats.isFile());
  const outputs = sieve.outputs.filter((output) => !sieve.named.some((path) => isUnder(path, output)));

  const isStray = (path: string): boolean => {
    const [top = "", ...below] = relative(root, path).split("/");
    const stats = ownStreams.length > 0 ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (ownStreams.some(({ dev, ino }) => stats?.ino === ino && stats.dev === dev)) return true;
    if (sieve.named.includes(path)) return false;
    const isLog = kinds.RECORDS.test(path) && (below.length > 0 ? kinds.LOG_FOLDER : kinds.LOG_LIKE).test(top);
    if (written.has(path)) return !kinds.isCode(path);
    // `a.out` is a program.
    const isNamedSo = isLog || path.endsWith(".out") ? !kinds.isCode(path) : kinds.LOG_OR_BACKUP.test(basename(path));
    if (!isNamedSo) return false;
    tracked ??= new Set(trackedIn(root));
    return !tracked.has(path);
  };

  // Under `dist/*`, git lists each entry and not the folder.
  const isInBuild = (path: string): boolean =>
    relative(root, dirname(path))
      .split("/")
      .some((name) => kinds.BUILD_FOLDER.test(name));

  const reasonForFile = (path: string, entry: Dirent, place: Place): Reason | undefined => {
    if (isStray(path)) return "stray";
    const isUnpublished = place !== "published" || ignored.has(path);
    const reason = secretIn(path, isUnpublished);
    // A link shows no more than its target, which is judged where it lies.
    if (reason || !isUnpublished || entry.isSymbolicLink() || sieve.named.includes(path)) return reason;
    if (place === "private") return secretInIgnored(path, true);
    return secretInIgnored(path, ignored.has(path) && !isInBuild(path));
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
    const leave = (reason: Reason): boolean => {
      leftOut.set(path, reason);
      return reason === "variables";
    };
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
      if (reason) return leave(reason);
      kept.push(path);
      return true;
    }
    const [inner, before] = [placeOf(path, place), leftOut.size];
    if (visit(path, inner) || inner !== "private") return true;
    // Nothing of it is left, so it goes as a whole, with whatever is put there later.
    const inside = [...leftOut].slice(before);
    for (const [held] of inside) leftOut.delete(held);
    return leave(inside.some(([, reason]) => reason === "secret") ? "secret" : "stray");
  };

  if (!root.split("/").some((name) => kinds.PACKAGES_FOLDER.test(name))) visit(root, "published");
  for (const path of otherNames(leftOut, kept)) leftOut.set(path, "secret");
  return leftOut;
}

/** Tells which paths in a folder of the user's would be kept from a harness as secrets. */
export function secretsUnder(folder: string): (path: string) => boolean {
  const root = realpathSync(folder);
  const secrets = new Map([...sift(root, sieveFor())].filter(([, reason]) => ["secret", "variables"].includes(reason)));
  return (path) => isLeftOut(join(root, path), secrets);
}

/** All that a fixture holds goes into the trace, and to a live model. One that is committed is meant to. */
export function assertNoSecretsCopied(folders: string[] = []): void {
  for (const folder of folders) {
    const isSecret = secretsUnder(folder);
    const ignored = ignoredIn(folder).paths.flatMap((path) => [
      path,
      ...entriesOf(path).map(({ name }) => join(path, name)),
    ]);
    const secret = ignored.find((path) => isSecret(relative(folder, path)));
    if (secret)
      throw new Error(
        `git ignores ${secret}, so it may hold secrets, and from would copy it into the trace; commit it, or move it out of that folder`,
      );
  }
}
