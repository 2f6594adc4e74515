import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Adapter } from "standin/case";
import { isSystemPath, isUnder, PACKAGE_ROOT } from "../sandbox.ts";
import { PACKAGES_FOLDER } from "./file-kinds.ts";
import { isProject } from "./from-command.ts";
import { isFrozen, readFrozen } from "./frozen.ts";
import { isBuiltIn } from "./isolation.ts";
import { PLACEHOLDER_FILE } from "./placeholder.ts";
import { isSharedFolder } from "./programs.ts";
import { type Screen, screensFor } from "./screens.ts";
import { type LeftOut, pathsFor, type Sieve, secretIn, sift, siftInstallation } from "./sift.ts";

/** What of a harness's mounts it gets to see. */
interface Holdings {
  leftOut: LeftOut;
  /** The secrets among that which the user should hear of. */
  heldBack: string[];
  mounts: { readOnly: string[]; screens: Screen[]; replaced: Record<string, string> };
}

/** Every sandbox has these, and an npmrc may lie in their `etc`. */
const SYSTEM_INSTALLATIONS = ["/usr", "/usr/local"].filter((path) => existsSync(path) && realpathSync(path) === path);

/** Its files never lay among the user's, or were sifted when they were copied. */
export function isWhollyOwn(adapter: Adapter): boolean {
  const { root, install, frozen, sifted } = adapter;
  const manifest = frozen && isFrozen(dirname(frozen.files)) ? readFrozen(dirname(frozen.files)).manifest : undefined;
  return (
    Boolean(install ?? sifted ?? manifest?.sifted ?? manifest?.builder) ||
    (isBuiltIn(adapter) && isUnder(root, PACKAGE_ROOT))
  );
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function outermost(paths: string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isUnder(path, other)));
}

/** `own` are the harness's root and what its command names, and `programs` the mounts of its interpreters. */
export function holdingsOf(adapter: Adapter, own: string[], programs: string[], sieve: Sieve): Holdings {
  const theirs = isWhollyOwn(adapter) ? [] : outermost(own).filter((path) => !PACKAGES_FOLDER.test(basename(path)));
  // A project under /usr, as in many containers, comes along with the system.
  const here = [process.cwd()].filter((folder) => isSystemPath(folder) && !isSharedFolder(folder) && isProject(folder));
  const roots = theirs.filter(isFolder);
  const trees = [...here.filter((folder) => !roots.some((root) => isUnder(folder, root))), ...roots];
  const installations = outermost([...own, ...programs]).filter((path) => programs.includes(path) && isFolder(path));
  const ofUser: LeftOut = new Map();
  for (const tree of trees) {
    for (const path of ofUser.keys()) if (isUnder(path, tree) || isUnder(tree, path)) ofUser.delete(path);
    for (const entry of sift(tree, sieve)) ofUser.set(...entry);
  }
  for (const prefix of installations.map((path) => (isSystemPath(path) ? realpathSync(path) : path))) {
    if (!SYSTEM_INSTALLATIONS.includes(prefix))
      for (const entry of siftInstallation(prefix, sieve)) ofUser.set(...entry);
  }
  const leftOut = new Map([
    ...SYSTEM_INSTALLATIONS.flatMap((prefix) => [...siftInstallation(prefix, sieve)]),
    ...ofUser,
  ]);

  // A file that is mounted by itself needs no screen: it is just not mounted.
  const loose = theirs.filter((path) => !isFolder(path) && !programs.includes(path));
  const looseSecrets: LeftOut = new Map(
    loose.flatMap((path) => {
      const reason = secretIn(path, true);
      return reason ? [[path, reason]] : [];
    }),
  );
  const withheld = (path: string): boolean => looseSecrets.has(path) || leftOut.has(path);
  return {
    leftOut,
    heldBack: [...pathsFor(ofUser, "secret", "variables"), ...looseSecrets.keys()],
    mounts: {
      readOnly: [...own, ...programs].filter((path) => !withheld(path)),
      screens: screensFor(leftOut, adapter.frozen ? [] : roots),
      replaced: Object.fromEntries(pathsFor(looseSecrets, "variables").map((path) => [path, PLACEHOLDER_FILE])),
    },
  };
}
