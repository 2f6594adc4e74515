import { closeSync, openSync, readSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import { type Harness, isUnder } from "standin/runner";

const SOURCE = /\.([cm]?[jt]s|[jt]sx)$/;
/** Packages, hidden files, tests and type declarations. */
const NOT_COUNTED = /(^|\/)(node_modules|tests?|__tests__|testing|\.[^/]+)(\/|$)|[._](test|spec|d)\.\w+$/;

function isScript(file: string): boolean {
  const start = Buffer.alloc(80);
  const descriptor = openSync(file, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  return /^#!.*\b(node|bun)\b/.test(start.toString());
}

/** The harness's own JavaScript and TypeScript, among the files of its digest. `path` is from its folder. */
export function sourcesOf({ adapter, listing }: Harness, exclude: readonly string[]): { file: string; path: string }[] {
  const { root, install, frozen } = adapter;
  const folder = frozen?.files ?? (install ? join(root, "node_modules", install.package) : root);
  const globs = exclude.flatMap((pattern) => [pattern, join(pattern, "**")]).map((pattern) => new Bun.Glob(pattern));
  return [...listing]
    .filter(([file, stats]) => stats.isFile() && isUnder(file, folder))
    .map(([file]) => ({ file, path: relative(folder, file) || basename(file) }))
    .filter(({ path }) => !NOT_COUNTED.test(path) && !globs.some((glob) => glob.match(path)))
    .filter(({ file }) => SOURCE.test(file) || (extname(file) === "" && isScript(file)))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** A harness that loaded no TypeScript, or nothing under `src`, runs such a file only as compiled, if at all. */
export function runsAsBuilt(path: string, loaded: readonly string[]): boolean {
  return [/\.([cm]?ts|[jt]sx)$/, /(^|\/)src\//].some(
    (kind) => kind.test(path) && !loaded.some((one) => kind.test(one)),
  );
}
