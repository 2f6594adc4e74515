import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Case } from "standin/case";
import { countsAsFailure, type Job, makeResultsFolder, runJobs, saveResults, snapshotsFolder } from "standin/engine";
import type { Result } from "standin/judge";
import { startProgress } from "standin/report";
import { baselineMarker, storeBaselines } from "../baselines.ts";
import { EXIT, UsageError } from "../exit.ts";
import { lastFailures } from "../last-failed.ts";
import { parseReporters, report } from "../reporters.ts";
import { casePaths, isWholeSuite, selectCases } from "../select-cases.ts";
import { closeStations, type HarnessOptions, openStations, selectorsOf } from "../select-harnesses.ts";
import { interruption, notice, viewOf } from "../terminal.ts";

export interface RunOptions extends HarnessOptions {
  grep?: RegExp;
  jobs?: number;
  bail?: boolean;
  repeat?: number;
  lastFailed?: boolean;
  strict?: boolean;
  update?: boolean;
  baseline?: boolean;
  out?: string;
  reporter?: string[];
}

function exitCodeOf(results: Result[], strict: boolean): number {
  if (results.some(({ verdict }) => verdict === "error")) return EXIT.error;
  if (results.some((result) => countsAsFailure(result, strict))) return EXIT.failure;
  if (results.some(({ verdict }) => verdict !== "unsupported")) return EXIT.held;
  notice("error: every selected case is unsupported, so nothing was judged");
  return EXIT.usage;
}

function resultsFolder(out: string | undefined): string {
  try {
    return makeResultsFolder(out);
  } catch (error) {
    throw new UsageError(`traces cannot be written (${(error as Error).message}); choose a folder with --out`);
  }
}

async function runWithProgress(
  jobs: Job[],
  out: string,
  options: RunOptions,
  abort: AbortSignal,
  mark: (result: Result) => Result,
): Promise<Result[]> {
  const { bail, strict = false, repeat, update } = options;
  const progress = startProgress(process.stderr, jobs.length, viewOf(process.stderr));
  const results = await runJobs(jobs, {
    ...{ out, repeat, update, abort, workers: options.jobs },
    bailsOn: (result) => Boolean(bail) && countsAsFailure(mark(result), strict),
    onStart: ({ testCase, station }) => progress.started(testCase.id, station.identity.name),
    onResult: progress.finished,
  }).finally(progress.stop);
  return results.map(mark);
}

/** Where a path really is, or will be once it is made. */
function realPlaceOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPlaceOf(dirname(path)), basename(path));
}

/** What a run writes, which is neither part of a harness nor a reason to run again. */
export function outputsOf({ reporter, out, update }: RunOptions, cases: readonly Case[] = []): string[] {
  const reports = parseReporters(reporter).flatMap(({ file }) => file ?? []);
  const snapshots = update ? [resolve("snapshots"), ...cases.map(snapshotsFolder)] : [];
  return [...new Set([...reports, ...(out ? [resolve(out)] : []), ...snapshots])].map(realPlaceOf);
}

/** How `--watch` takes part in one of its runs. */
export interface Round {
  abort: AbortSignal;
  /** Gets every job that was selected, and gives those to run. */
  choose(jobs: Job[]): Job[];
}

export async function run(given: string[], options: RunOptions, round?: Round): Promise<number> {
  const began = performance.now();
  const strict = options.strict ?? false;
  const reporters = parseReporters(options.reporter);
  const last = options.lastFailed ? lastFailures(options.out) : undefined;
  const paths = given.length === 0 && last ? last.paths : casePaths(given);
  const cases = selectCases(paths, options.grep);
  const named = selectorsOf(options);

  const outputs = outputsOf(options, cases);
  const stations = await openStations(named.length === 0 && last ? last.selectors : named, options.sandbox, outputs);
  const selected = cases
    .flatMap((testCase) => stations.map((station) => ({ testCase, station })))
    .filter((job) => last?.includes(job) ?? true);
  if (selected.length === 0) throw new UsageError("none of the selected cases failed in the last run");
  const jobs = round?.choose(selected) ?? selected;
  const mark = options.baseline && !options.update ? baselineMarker(stations) : (result: Result) => result;

  const out = resultsFolder(options.out);
  const abort = round?.abort ?? interruption();
  abort.addEventListener("abort", () => void closeStations(stations));
  const results = await runWithProgress(jobs, out, options, abort, mark).finally(() => closeStations(stations));

  report(reporters, results, {
    durationMs: Math.round(performance.now() - began),
    notRun: jobs.length - results.length,
    strict,
  });
  if (results.length > 0) saveResults(out, results, paths);
  const accepted = options.baseline && options.update;
  if (accepted) storeBaselines(results, !options.grep && isWholeSuite(paths, cases) ? cases : undefined);
  if (abort.aborted) return EXIT.interrupted;
  return exitCodeOf(accepted ? results.map((result) => ({ ...result, baseline: result.verdict })) : results, strict);
}
