import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { isUnder } from "../sandbox/mounts.ts";
import { type FrozenFiles, type Listing, listFiles } from "./digest.ts";
import { CODE, RECORDS } from "./file-kinds.ts";
import { isLeftOut, type LeftOut } from "./left-out.ts";
import type { Sieve } from "./sieve.ts";
import { sift } from "./sift.ts";

interface Surroundings {
  sieve: Sieve;
  leftOut: LeftOut;
  /** Whether the sandbox keeps a new file here from the harness. */
  isOutOfSight(path: string): boolean;
}

/**
 * The files that a digest covers, in a folder where the user and other programs go on working. `files` lists the same
 * again for as long as the harness is unchanged: it passes over a new file that the harness is not made of.
 */
export function coveredFiles(
  { root, siblings = [], skips }: FrozenFiles,
  { sieve, leftOut, isOutOfSight }: Surroundings,
): { files: FrozenFiles; listing: Listing } {
  const holdsHarness = (output: string): boolean =>
    [root, ...siblings, ...sieve.named].some((path) => isUnder(path, output));
  const isPassedOver: FrozenFiles["skips"] = (path, stats) =>
    leftOut.has(path) ||
    Boolean(skips?.(path, stats)) ||
    sieve.outputs.some(
      (output) => isUnder(path, output) && (!holdsHarness(output) || (stats.isFile() && !CODE.test(path))),
    );
  const listing = listFiles({ root, siblings, skips: isPassedOver });

  const harmless: LeftOut = new Map();
  let hasChanged = false;
  const isHarmless = (path: string): boolean => {
    const top = siblings.find((sibling) => isUnder(path, sibling)) ?? root;
    if (!CODE.test(path) && (isOutOfSight(path) || (dirname(path) === top && RECORDS.test(path)))) return true;
    if (!hasChanged && !isLeftOut(path, harmless)) for (const entry of sift(top, sieve)) harmless.set(...entry);
    // A file that has gone again was an editor's step in saving another.
    if (isLeftOut(path, harmless) || !existsSync(path)) return true;
    hasChanged = true;
    return false;
  };
  return {
    listing,
    files: {
      root,
      siblings,
      skips: (path, stats) =>
        isPassedOver(path, stats) || (!stats.isDirectory() && !listing.has(path) && isHarmless(path)),
    },
  };
}
