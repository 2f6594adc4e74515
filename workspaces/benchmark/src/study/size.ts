import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { listFiles } from "standin/runner";
import type { Candidate } from "./report/scores.ts";

const SOURCE = /\.([cm]?[jt]s|[jt]sx|py|rb|go|rs|sh)$/;
/** Packages, build output, hidden files, tests and type declarations. */
const NOT_COUNTED = /(^|\/)(node_modules|dist|tests?|__tests__|testing|\.[^/]+)$|[._](test|spec|d)\.\w+$/;

/** A module is a source file with anything in it, and a line is one that is not blank. */
export function sizeOf(root: string): Candidate["size"] {
  const files = listFiles({ root, skips: (path) => NOT_COUNTED.test(relative(root, path)) });
  const counts = [...files]
    .filter(([path, stats]) => stats.isFile() && SOURCE.test(path))
    .map(
      ([path]) =>
        readFileSync(path, "utf8")
          .split("\n")
          .filter((line) => line.trim()).length,
    )
    .filter((lines) => lines > 0);
  return counts.length > 0 ? { lines: counts.reduce((a, b) => a + b), modules: counts.length } : undefined;
}
