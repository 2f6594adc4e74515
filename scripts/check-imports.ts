import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importProblems } from "./import-rules.ts";

const ROOT = join(import.meta.dir, "..");
const NOT_SOURCE = /\.test\.tsx?$|\/(testing|node_modules)\//;

const files = ["workspaces/**/*.{ts,tsx}", "tui/**/*.{ts,tsx}"]
  .flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(ROOT)])
  .filter((file) => !NOT_SOURCE.test(file));
const problems = files.flatMap((file) => importProblems(file, readFileSync(join(ROOT, file), "utf8")));

console.log(problems.join("\n") || `The imports of ${files.length} files go the right way.`);
process.exitCode = problems.length > 0 || files.length === 0 ? 1 : 0;
