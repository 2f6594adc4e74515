import { type Case, shapes } from "standin/case";
import {
  type Job,
  openRunFolder,
  type RunFacts,
  runJobs,
  type Shard,
  shardOf,
  suiteDigest,
  traceFileOf,
} from "standin/engine";
import { countsAsFailure, type Result } from "standin/judge";
import { plural, shownPath, startProgress, visible } from "standin/report";
import { baselineComparison, type Comparison, storeBaselines } from "../baselines.ts";
import { EXIT, UsageError } from "../exit.ts";
import { failuresAmong, lastFailures, selectorsOfFailures, stillOwed } from "../last-failed.ts";
import { type OutputOptions, outputFolder, outputsOf } from "../outputs.ts";
import { onQueue, type QueueOptions, sandboxHere } from "../queue.ts";
import { parseReporters, report } from "../reporters.ts";
import { casePaths, isWholeSuite, selectCases } from "../select-cases.ts";
import { closeStations, type HarnessOptions, openStations, selectorsOf } from "../select-harnesses.ts";
import { interruption, notice, viewOf } from "../terminal.ts";
import { withTimeScale } from "../time-scale.ts";

export interface RunOptions extends HarnessOptions, QueueOptions, OutputOptions {
  timeScale?: number;
  timeout?: string;
  grep?: RegExp;
  jobs?: number;
  bail?: boolean;
  repeat?: number;
  lastFailed?: boolean;
  strict?: boolean;
  baseline?: boolean;
  shard?: Shard;
}

const NO_BASELINE: Comparison = { mark: (result) => result };

function checkOptions({ shard, lastFailed, timeout }: RunOptions, watching: boolean): void {
  if (shard && (lastFailed || watching))
    throw new UsageError("--shard cannot go with --last-failed or --watch, which choose other cases on each machine");
  const problem = shapes.timeLimit.optional().safeParse(timeout).error?.issues[0];
  if (problem) throw new UsageError(`--timeout ${visible(timeout ?? "")}: ${problem.message}`);
}

/** What a command that runs a case again must repeat. */
function flagsOf({ timeout, timeScale = 1, sandbox }: RunOptions): string[] {
  return [
    ...(timeout ? ["--timeout", timeout] : []),
    ...(timeScale > 1 ? ["--time-scale", `${timeScale}`] : []),
    ...(sandbox === "none" ? ["--sandbox", sandbox] : []),
  ];
}

/** A shard may well have nothing to judge. Whether the whole run has shows when the shards are merged. */
function exitCodeOf(results: Result[], strict: boolean, shard?: Shard): number {
  if (results.some(({ verdict }) => verdict === "error")) return EXIT.error;
  if (results.some((result) => countsAsFailure(result, strict))) return EXIT.failure;
  if (results.some(({ verdict }) => verdict !== "unsupported")) return EXIT.held;
  if (!shard) notice("error: every selected case is unsupported, so nothing was judged");
  else notice(`notice: shard ${shard.index}/${shard.count} has no ${results.length > 0 ? "supported " : ""}case`);
  return shard ? EXIT.held : EXIT.usage;
}

async function runWithProgress(
  jobs: Job[],
  out: string,
  options: RunOptions,
  abort: AbortSignal,
  mark: (result: Result) => Result,
): Promise<Result[]> {
  const { bail, strict = false, repeat, update, baseline } = options;
  const stops = (result: Result): boolean =>
    baseline && update ? result.verdict === "error" : countsAsFailure(mark(result), strict);
  const progress = startProgress(process.stderr, jobs.length, viewOf(process.stderr));
  const results = await runJobs(jobs, {
    ...{ out, repeat, update, abort, workers: options.jobs },
    bailsOn: (result) => Boolean(bail) && stops(result),
    onStart: ({ testCase, station }) => progress.started(testCase.id, station.identity.name),
    onResult: progress.finished,
  }).finally(progress.stop);
  return results.map((result) => ({ ...mark(result), flags: flagsOf(options) }));
}

function suiteOf(cases: readonly Case[]): RunFacts["suite"] {
  const listed = cases.map(({ id, title, category, level }) => ({ id, title, category, level }));
  return { digest: suiteDigest(cases), cases: listed };
}

/** How `--watch` takes part in one of its runs. */
export interface Round {
  abort: AbortSignal;
  /** Gets every job that was selected, and gives those to run. */
  choose(jobs: Job[]): Job[];
}

export async function run(given: string[], options: RunOptions, round?: Round): Promise<number> {
  const began = performance.now();
  const { strict = false, shard } = options;
  checkOptions(options, round !== undefined);
  const reporters = parseReporters(options.reporter);
  const last = options.lastFailed ? lastFailures(options.out) : undefined;
  const paths = given.length === 0 && last ? last.paths : casePaths(given);
  const cases = selectCases(paths, options.grep);
  const named = selectorsOf(options);

  const outputs = outputsOf(options, cases);
  const selectors = named.length === 0 && last ? selectorsOfFailures(last) : named;
  const stations = await openStations(selectors, sandboxHere(options), outputs);
  for (const station of stations) station.timeout = options.timeout;
  const selected = (shard ? shardOf(cases, shard) : cases)
    .flatMap((testCase) => stations.map((station) => ({ testCase, station })))
    .filter((job) => last?.includes(job) ?? true);
  if (last && selected.length === 0) throw new UsageError("none of the selected cases failed in the last run");
  const jobs = round?.choose(selected) ?? selected;
  const wholeSuite = !options.grep && isWholeSuite(paths, cases) ? cases : undefined;
  const { mark, lacking, unselected } =
    options.baseline && !options.update ? baselineComparison(stations, cases, wholeSuite) : NO_BASELINE;

  const firstTraces = jobs.map(({ testCase, station }) => traceFileOf("", testCase.id, station.identity.name));
  using folder = outputFolder("traces", () => openRunFolder(options.out, firstTraces));
  await onQueue(withTimeScale(stations, options.timeScale), options);
  const abort = round?.abort ?? interruption();
  abort.addEventListener("abort", () => void closeStations(stations));
  let results = await runWithProgress(jobs, folder.traces, options, abort, mark).finally(() => closeStations(stations));

  const notRun = jobs.length - results.length;
  const summary = { durationMs: Math.round(performance.now() - began), notRun, lacking, strict };
  const harnesses = stations.map(({ identity }) => identity);
  const suite = suiteOf(shard ? cases : [...new Set(jobs.map(({ testCase }) => testCase))]);
  const facts = { ...summary, shard, flags: flagsOf(options), harnesses, suite };
  const earlier = last ?? (results.length < selected.length ? failuresAmong(selected, options.out) : undefined);
  const record = { paths: last?.paths ?? paths, run: facts, owed: stillOwed(earlier, results) };
  // Either can fail for want of room, and must not take the other with it.
  try {
    if (results.length > 0 || shard) {
      const saved = folder.save(results, record, abort.aborted && notRun > 0);
      results = saved.results;
      if (saved.keptApart)
        notice(`notice: the earlier run stays, and this one is in ${visible(shownPath(saved.keptApart, viewOf()))}`);
    }
  } finally {
    report(reporters, results, { ...summary, unselected });
  }
  if (last && record.owed)
    notice(`notice: ${plural(record.owed.length, "failure")} not run yet, and kept for --last-failed`);
  if (abort.aborted) return EXIT.interrupted;
  const accepted = options.baseline && options.update;
  if (accepted) storeBaselines(results, wholeSuite);
  const code = exitCodeOf(
    accepted ? results.map((result) => ({ ...result, baseline: result.verdict })) : results,
    strict,
    shard?.count === 1 ? undefined : shard,
  );
  return code === EXIT.held && lacking ? EXIT.failure : code;
}
