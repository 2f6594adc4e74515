import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InvalidInput } from "standin/case";
import { copyFiles, digestFolder, NOT_OF_A_CANDIDATE } from "standin/runner";
import { digestOfParts } from "../identity.ts";
import { toolVersions, writeToolchain } from "./toolchain.ts";

export const KIT = join(import.meta.dir, "../../kit");
export const INTERFACES = "src/interfaces.ts";

/** Covers the document, the skeleton and the versions of the tools. */
export async function kitDigest(): Promise<string> {
  return digestOfParts([await digestFolder(KIT), toolVersions()]);
}

/** A writable copy of what would be frozen of a candidate. */
export function copyCandidate(source: string, target: string): void {
  copyFiles({ root: source, skips: (path) => NOT_OF_A_CANDIDATE.has(basename(path)) }, target, 0o644);
}

export function writeSkeleton(folder: string): void {
  copyCandidate(KIT, folder);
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
