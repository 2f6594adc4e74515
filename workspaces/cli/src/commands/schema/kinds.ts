import { EXTENSION } from "../../extension.ts";

/** The YAML files that users write. */
export function kinds(): string[] {
  return ["case", "defaults", "adapter", "project", "script", ...Object.keys(EXTENSION.fileShapes)];
}
