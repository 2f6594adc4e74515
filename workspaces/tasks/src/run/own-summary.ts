import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "standin/case";
import { visible } from "standin/report";

const OURS = /^\{\n {2}"format": 1,\n {2}"(results|groups)": \[/;

/** Where the figures of some episodes go. Throws if another program's file stands there. */
export function summaryFile(folder: string, name: "tasks.json" | "summary.json"): string {
  const file = join(folder, name);
  if (!existsSync(file) || OURS.test(readFileSync(file, "utf8"))) return file;
  throw new UsageError(`${visible(file)} is not Standin's, and would be lost; choose another folder with --out`);
}
