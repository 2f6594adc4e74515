import { defaultsPlaces, findProjectFile, InvalidInput, UsageError } from "standin/case";
import { casePaths, type Job, sourcesOf, watchPaths } from "standin/engine";
import { renderProblem } from "standin/report";
import { EXIT } from "../../exit.ts";
import { outputsOf } from "../../output/outputs.ts";
import { interruption, notice, viewOf } from "../../output/terminal.ts";
import { type RunOptions, run } from "./run.ts";

/** Where only case files changed, only their cases. Anything else, such as a harness or a fixture, may touch them all. */
function affected(jobs: Job[], changed: string[]): Job[] {
  const files = new Set(jobs.map(({ testCase }) => testCase.file));
  if (changed.length === 0 || !changed.every((path) => files.has(path))) return jobs;
  return jobs.filter(({ testCase }) => changed.includes(testCase.file));
}

/** Runs, and runs again after every change, until it is interrupted. */
export async function watch(given: string[], options: RunOptions): Promise<number> {
  if (options.lastFailed) throw new UsageError("--watch chooses what to run again by itself; leave out --last-failed");
  const abort = interruption();
  const outputs = outputsOf(options);
  const watched = new Set(casePaths(given));
  let changed: string[] = [];
  let owed: string[] | undefined;
  let wake = (): void => {};
  let stop = (): void => {};

  const watchAlso = (paths: string[]): void => {
    if (paths.length > 0 && paths.every((path) => watched.has(path))) return;
    for (const path of paths) watched.add(path);
    const onChange = (batch: string[]): void => {
      changed.push(...batch);
      wake();
    };
    stop();
    stop = watchPaths([...watched], onChange, outputs);
  };
  const choose = (jobs: Job[]): Job[] => {
    watchAlso([findProjectFile() ?? [], casePaths(given)].flat());
    watchAlso([...new Set(jobs.map(({ station }) => station))].flatMap(sourcesOf));
    watchAlso([...new Set(jobs.map(({ testCase }) => testCase.file))].flatMap(defaultsPlaces));
    const chosen = affected(jobs, owed ?? []);
    owed = [];
    return chosen;
  };

  watchAlso([]);
  abort.addEventListener("abort", () => wake());
  try {
    while (!abort.aborted) {
      // Until a run has begun, what it should have covered is still owed; at first that is everything.
      owed &&= [...owed, ...changed];
      changed = [];
      await run(given, options, { abort: AbortSignal.any([abort]), choose }).catch((error: unknown) => {
        // A file in the middle of being edited is no reason to stop watching.
        if (!(error instanceof InvalidInput) || error.problems.some(({ file }) => file === "")) throw error;
        for (const problem of error.problems) notice(renderProblem(problem, viewOf(process.stderr)));
        watchAlso(error.problems.map(({ file }) => file));
      });
      if (abort.aborted || changed.length > 0) continue;
      notice("\nWatching for changes. Press Ctrl-C to stop.\n");
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    stop();
  }
  return EXIT.interrupted;
}
