import { basename, dirname, join } from "node:path";
import * as kinds from "./file-kinds.ts";
import type { LeftOut, Reason } from "./left-out.ts";
import type { Sieve } from "./sieve.ts";
import { entriesOf, secretIn } from "./sift.ts";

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
