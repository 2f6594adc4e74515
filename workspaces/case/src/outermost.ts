import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const STICKY = 0o1000;

/** A search upwards ends at a repository's root, and below a folder such as /tmp, where anyone could have left a file. */
export function isOutermost(folder: string): boolean {
  const parent = dirname(folder);
  const isUnderShared = ((statSync(parent, { throwIfNoEntry: false })?.mode ?? 0) & STICKY) !== 0;
  return parent === folder || existsSync(join(folder, ".git")) || isUnderShared;
}
