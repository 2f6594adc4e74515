import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Case } from "standin/case";
import { projectFolder, UsageError } from "standin/case";
import { RESULTS_FILE, snapshotsFolder } from "standin/engine";
import { parseReporters } from "./reporters.ts";

export interface OutputOptions {
  out?: string;
  reporter?: string[];
  update?: boolean;
}

/** Where a path really is, or will be once it is made. */
function realPlaceOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPlaceOf(dirname(path)), basename(path));
}

/** What a run writes, which is neither part of a harness nor a reason to run again. */
export function outputsOf({ reporter, out, update }: OutputOptions, cases: readonly Case[] = []): string[] {
  const reports = parseReporters(reporter).flatMap(({ file }) => file ?? []);
  if (out && reports.map(realPlaceOf).includes(realPlaceOf(resolve(out, RESULTS_FILE))))
    throw new UsageError(`${join(out, RESULTS_FILE)} is the index of --out; send the report to another file`);
  const snapshots = update ? [join(projectFolder(), "snapshots"), ...cases.map(snapshotsFolder)] : [];
  return [...new Set([...reports, ...(out ? [resolve(out)] : []), ...snapshots])].map(realPlaceOf);
}
