import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isOutermost } from "../outermost.ts";
import { InvalidInput } from "../problem.ts";
import type { Project } from "./load.ts";
import { isProjectFile, PROJECT_FILE, PROJECT_FILES } from "./names.ts";

export * from "./names.ts";
export * from "./skip.ts";

/** The nearest one, from this folder upwards. */
export function findProjectFile(folder = process.cwd()): string | undefined {
  const [file, twin] = PROJECT_FILES.map((name) => join(folder, name)).filter(
    (path) => isProjectFile(path) && existsSync(path),
  );
  if (twin) throw new InvalidInput([{ file: twin, message: `${PROJECT_FILE} is in this folder too; keep one` }]);
  return file ?? (isOutermost(folder) ? undefined : findProjectFile(dirname(folder)));
}

/** The folder of the project file, or without one the current folder. */
export function projectFolder(): string {
  const file = findProjectFile();
  return file ? dirname(file) : process.cwd();
}

export function currentProject(): Project | undefined {
  const file = findProjectFile();
  // The parser is loaded on demand, as it is for cases.
  return file ? (require("./load.ts") as typeof import("./load.ts")).loadProject(file) : undefined;
}
