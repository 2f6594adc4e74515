import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Adapter } from "standin/case";
import type { Screen } from "../sandbox/mounts.ts";
import { isUnder } from "../sandbox/mounts.ts";
import { PLACEHOLDER_FILE } from "../sandbox/placeholder.ts";
import { isSystemPath, PACKAGE_ROOT } from "../sandbox/sandbox.ts";
import { PACKAGES_FOLDER } from "./file-kinds.ts";
import { isProject } from "./from-command.ts";
import { isFrozen, readFrozen } from "./frozen.ts";
import { isBuiltIn } from "./isolation.ts";
import { type LeftOut, pathsFor } from "./left-out.ts";
import { isSharedFolder } from "./programs.ts";
import { screensFor } from "./screens.ts";
import type { Sieve } from "./sieve.ts";
import { secretIn, sift } from "./sift.ts";
import { siftInstallation } from "./sift-installation.ts";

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

/** A project under /usr, as in many containers, comes along with the system, and not only the roots in it. */
function siftProjects(roots: string[], sieve: Sieve): LeftOut {
  const here = process.cwd();
  const comesAlong = isSystemPath(here) && !isSharedFolder(here) && isProject(here);
  const isElsewhere = (path: string): boolean => !roots.some((root) => isUnder(path, root) || isUnder(root, path));
  const around = comesAlong ? [...sift(here, sieve)].filter(([path]) => isElsewhere(path)) : [];
  return new Map([...around, ...roots.flatMap((root) => [...sift(root, sieve)])]);
}

function siftInstallations(prefixes: string[], sieve: Sieve): LeftOut {
  return new Map(prefixes.flatMap((prefix) => [...siftInstallation(prefix, sieve)]));
}

function siftFiles(files: string[]): LeftOut {
  return new Map(
    files.flatMap((file) => {
      const reason = secretIn(file, true);
      return reason ? [[file, reason]] : [];
    }),
  );
}

/** `own` are the harness's root and what its command names, and `programs` the mounts of its interpreters. */
export function holdingsOf(adapter: Adapter, own: string[], programs: string[], sieve: Sieve): Holdings {
  const unsifted = isWhollyOwn(adapter) ? [] : outermost(own).filter((path) => !PACKAGES_FOLDER.test(basename(path)));
  const roots = unsifted.filter(isFolder);
  const prefixes = outermost([...own, ...programs])
    .filter((path) => programs.includes(path) && isFolder(path))
    .map((path) => (isSystemPath(path) ? realpathSync(path) : path))
    .filter((path) => !SYSTEM_INSTALLATIONS.includes(path));
  const ofUser = new Map([...siftProjects(roots, sieve), ...siftInstallations(prefixes, sieve)]);
  const leftOut = new Map([...siftInstallations(SYSTEM_INSTALLATIONS, sieve), ...ofUser]);
  // A file that would be mounted by itself needs no screen.
  const unmounted = siftFiles(unsifted.filter((path) => !isFolder(path) && !programs.includes(path)));
  return {
    leftOut,
    heldBack: [...pathsFor(ofUser, "secret", "variables"), ...unmounted.keys()],
    mounts: {
      readOnly: [...own, ...programs].filter((path) => !unmounted.has(path) && !leftOut.has(path)),
      screens: screensFor(leftOut, adapter.frozen ? [] : roots),
      replaced: Object.fromEntries(pathsFor(unmounted, "variables").map((path) => [path, PLACEHOLDER_FILE])),
    },
  };
}
