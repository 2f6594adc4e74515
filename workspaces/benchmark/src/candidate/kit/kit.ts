import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DOCUMENT } from "standin/authoring";
import { InvalidInput } from "standin/case";
import { withScratch } from "standin/engine";
import { copyFiles, digestFolder, NOT_OF_A_CANDIDATE } from "standin/runner";
import { digestOfParts } from "standin/tasks";
import { toolVersions, writeToolchain } from "./toolchain.ts";

export const KIT = join(import.meta.dir, "../../../kit");
export const INTERFACES = "src/interfaces.ts";

function copyKit(folder: string): void {
  copyCandidate(KIT, folder);
  writeFileSync(join(folder, basename(DOCUMENT)), readFileSync(DOCUMENT));
}

/** Covers the document, the skeleton and the versions of the tools. */
export async function kitDigest(): Promise<string> {
  return withScratch(async (folder) => {
    copyKit(folder);
    return digestOfParts([await digestFolder(folder), toolVersions()]);
  });
}

/** A writable copy of what would be frozen of a candidate. */
export function copyCandidate(source: string, target: string): void {
  copyFiles({ root: source, skips: (path) => NOT_OF_A_CANDIDATE.has(basename(path)) }, target, 0o644);
}

export function writeSkeleton(folder: string): void {
  copyKit(folder);
  // npm would leave this file out of Standin's package.
  writeFileSync(join(folder, ".gitignore"), "node_modules\n");
}

/** The document, the skeleton and the tools, for building somewhere else. */
export function writeKit(folder: string): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new InvalidInput([{ file: folder, message: "the kit needs a folder that is new or empty" }]);
  }
  writeSkeleton(folder);
  writeToolchain(join(folder, "node_modules"));
}
