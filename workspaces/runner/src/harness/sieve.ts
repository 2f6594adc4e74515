import { existsSync, realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Adapter } from "standin/case";

/** What the user has said of a harness's files. */
export interface Sieve {
  /** The adapter lets the harness have it, whatever it is. */
  isExposed(path: string): boolean;
  /** What the harness is started with, which is needed even if git ignores it. */
  named: string[];
  /** What this run writes. */
  outputs: string[];
}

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
