import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isOutermost } from "../outermost.ts";
import { InvalidInput, type SourceFile } from "../problem.ts";
import { readSource } from "../yaml/read-source.ts";

export const DEFAULTS_FILE = "_defaults.yaml";
const NAMES = [DEFAULTS_FILE, "_defaults.yml"];

export function isDefaultsFile(path: string): boolean {
  return NAMES.includes(basename(path));
}

/** Outermost first. They depend on where a case lies, never on how it was selected. */
function foldersDownTo(folder: string): string[] {
  const isTop = basename(folder) === "cases" || isOutermost(folder);
  return isTop ? [folder] : [...foldersDownTo(dirname(folder)), folder];
}

/** Every path at which a file would give defaults to this case. */
export function defaultsPlaces(caseFile: string): string[] {
  return foldersDownTo(dirname(caseFile)).flatMap((folder) => NAMES.map((name) => join(folder, name)));
}

/** The defaults of the cases in a folder, outermost first. */
export function defaultsFor(folder: string): SourceFile[] {
  return foldersDownTo(folder).flatMap((above) => {
    const [file, twin] = NAMES.map((name) => join(above, name)).filter((path) => existsSync(path));
    if (twin) throw new InvalidInput([{ file: twin, message: `this folder has a ${DEFAULTS_FILE} too; keep one` }]);
    return file ? [readSource(file)] : [];
  });
}
