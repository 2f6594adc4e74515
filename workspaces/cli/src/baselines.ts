import { relative } from "node:path";
import type { Case } from "standin/case";
import { baselineFile, comparedWith, readBaseline, type Station, updateBaseline } from "standin/engine";
import type { Result } from "standin/judge";
import { UsageError } from "./exit.ts";
import { notice } from "./terminal.ts";

/** Reads the baselines before anything runs, and returns what marks a result with its earlier verdict. */
export function baselineMarker(stations: Station[]): (result: Result) => Result {
  const baselines = new Map(stations.map(({ identity: { name } }) => [name, readBaseline(baselineFile(name))]));
  for (const [name, baseline] of baselines) {
    const file = relative(".", baselineFile(name));
    if (!baseline) throw new UsageError(`there is no ${file}; to write it, run with --baseline --update`);
  }
  return (result) => comparedWith(baselines.get(result.harness.name), result);
}

/** `wholeSuite` is given when every case was selected, so that verdicts of cases that are gone can be dropped. */
export function storeBaselines(results: Result[], wholeSuite: Case[] | undefined): void {
  for (const [name, own] of Map.groupBy(results, ({ harness }) => harness.name)) {
    updateBaseline(own, wholeSuite && new Set(wholeSuite.map(({ id }) => id)));
    if (own.some(({ verdict }) => verdict !== "error")) notice(`wrote ${relative(".", baselineFile(name))}`);
  }
}
