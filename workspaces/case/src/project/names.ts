import { basename, dirname } from "node:path";

export const PROJECT_FILE = "standin.yaml";
export const PROJECT_FILES = [PROJECT_FILE, "standin.yml"];

/** Among a project's cases, the shipped suite. */
export const SHIPPED = "shipped";

/** Standin's workflow for GitHub has the same name. */
export function isProjectFile(path: string): boolean {
  return PROJECT_FILES.includes(basename(path)) && !dirname(path).endsWith(".github/workflows");
}
