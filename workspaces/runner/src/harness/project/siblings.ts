// What a harness in a monorepo is made of, beside its own folder.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Adapter } from "standin/case";
import { z } from "zod";
import { isUnder } from "../../sandbox/mounts.ts";
import { PACKAGE_ROOT, packageFoldersAbove } from "../../sandbox/sandbox.ts";
import { CODE } from "../file-kinds.ts";
import { isSharedFolder } from "../programs.ts";
import { entriesOf } from "../sift.ts";
import { dataIn, nearest } from "./packages.ts";

const TSCONFIG = /^tsconfig.*\.json$/;
const tsconfigSchema = z.object({
  extends: z.union([z.string().transform((one) => [one]), z.array(z.string())]).catch([]),
  compilerOptions: z
    .object({ baseUrl: z.string().catch("."), paths: z.record(z.string(), z.array(z.string())).catch({}) })
    .catch({ baseUrl: ".", paths: {} }),
});

/** A name that code may import, and where it leads. */
interface Link {
  name: string;
  path: string;
}

function linksIn(folder: string, scope = ""): Link[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith("@") && !scope) return linksIn(path, `${entry.name}/`);
    return entry.isSymbolicLink() && existsSync(path) ? [{ name: scope + entry.name, path: realpathSync(path) }] : [];
  });
}

function* sourcesIn(folder: string): Generator<string> {
  for (const entry of entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name)) yield* sourcesIn(path);
    else if (entry.isFile() && (CODE.test(path) || TSCONFIG.test(entry.name) || entry.name === "package.json"))
      yield path;
  }
}

/** npm links every package of a monorepo, and lets any of them be imported without being declared. */
function namedIn(folder: string, links: Link[]): string[] {
  const unnamed = new Set(links);
  for (const file of sourcesIn(folder)) {
    if (unnamed.size === 0) break;
    const text = readFileSync(file, "latin1");
    for (const link of unnamed) {
      if (new RegExp(`["'\`]${RegExp.escape(link.name)}["'\`/]`).test(text)) unnamed.delete(link);
    }
  }
  return links.filter((link) => !unnamed.has(link)).map(({ path }) => path);
}

function extendedBy(tsconfig: string): string[] {
  const bases = tsconfigSchema.parse(dataIn(tsconfig, Bun.JSONC.parse)).extends;
  return bases
    .filter((base) => base.startsWith("."))
    .flatMap((base) => [base, `${base}.json`].map((name) => resolve(dirname(tsconfig), name)).find(existsSync) ?? []);
}

/** `@acme/*: [packages/*]` stands for a link to each of those packages. */
function aliasesOf(tsconfig: string): Link[] {
  const { baseUrl, paths } = tsconfigSchema.parse(dataIn(tsconfig, Bun.JSONC.parse)).compilerOptions;
  return Object.entries(paths).flatMap(([alias, targets]) =>
    targets.flatMap((target) => {
      const [start = "", end] = resolve(dirname(tsconfig), baseUrl, target).split("*");
      if (end === undefined) return [{ name: alias, path: folderOf(start) }];
      return entriesOf(start).map(({ name }) => ({
        name: alias.replace("*", name.replace(CODE, "")),
        path: folderOf(join(start, name)),
      }));
    }),
  );
}

function folderOf(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path);
}

/**
 * The files and folders outside its root that a harness loads: linked packages, what its `tsconfig.json` leads to,
 * and what its adapter names by `{{root}}/../`.
 */
export function siblingsOf(adapter: Adapter): string[] {
  const { root, command, env = {} } = adapter;
  const isSibling = (path: string): boolean =>
    existsSync(path) &&
    !isUnder(path, root) &&
    !isUnder(root, path) &&
    !path.includes("/node_modules/") &&
    !isSharedFolder(path) &&
    // A linked Standin tests the harness, and is no part of it.
    !isUnder(path, PACKAGE_ROOT);
  const named = [...JSON.stringify(adapter).matchAll(/\{\{root\}\}\/(\.\.\/[^"\\\s:]+)/g)].map(([, path = ""]) =>
    resolve(root, path),
  );
  const isTypeScript = command.some((word) => /\.[cm]?tsx?$/.test(word));
  const given = [...named, ...command, ...Object.values(env)].filter(
    (path) => path.startsWith("/") && TSCONFIG.test(basename(path)),
  );

  const tsconfigs = new Set(given);
  const found = new Set([root, ...named.filter(isSibling)]);
  for (const folder of found) {
    if (!statSync(folder).isDirectory()) continue;
    if (isTypeScript) tsconfigs.add(join(folder, "tsconfig.json"));
    for (const tsconfig of tsconfigs) for (const base of extendedBy(tsconfig)) tsconfigs.add(base);
    // An alias leads to a script, which needs the rest of its package.
    const aliases = [...tsconfigs].flatMap(aliasesOf).map(({ name, path }) => {
      const own = dirname(nearest("package.json", path) ?? root);
      return { name, path: isUnder(root, own) ? path : own };
    });
    const links = [...packageFoldersAbove(folder).flatMap((packages) => linksIn(packages)), ...aliases];
    const unseen = links.filter(({ path }) => isSibling(path) && !found.has(path));
    for (const path of namedIn(folder, unseen)) found.add(path);
  }
  const all = [...new Set([...found, ...tsconfigs])].filter(isSibling);
  return all.filter((path) => !all.some((other) => other !== path && isUnder(path, other))).sort();
}
