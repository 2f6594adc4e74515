import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { importProblems } from "./import-rules.ts";

const ROOT = join(import.meta.dir, "..");
const NOT_SOURCE = /\.test\.tsx?$|\/(testing|node_modules)\//;

function textsOf(pattern: string): [string, string][] {
  return ["workspaces/*", "tui"]
    .flatMap((workspace) => [...new Bun.Glob(`${workspace}/${pattern}`).scanSync(ROOT)])
    .flatMap((file) => (NOT_SOURCE.test(file) ? [] : [[file, readFileSync(join(ROOT, file), "utf8")]]));
}

const sources = textsOf("src/**/*.{ts,tsx}");
const manifests = textsOf("package.json").map(([file, text]) => [basename(dirname(file)), JSON.parse(text)]);
const problems = importProblems({ sources: Object.fromEntries(sources), manifests: Object.fromEntries(manifests) });

console.log(problems.join("\n") || `The imports of ${sources.length} files go the right way.`);
process.exitCode = problems.length > 0 || sources.length === 0 ? 1 : 0;
