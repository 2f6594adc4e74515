import { compareVersions, EVOLUTION_REPORTERS, mergeFolders, readLineage, STUDY_REPORTERS } from "standin/benchmark";
import { UsageError } from "standin/case";
import { countsAsFailure } from "standin/judge";
import { REPORTERS, visible } from "standin/report";
import { EXIT } from "../exit.ts";
import { chooseReporters, deliver, type Reporter } from "../output/reporters.ts";
import { notice } from "../output/terminal.ts";

export interface ReportOptions {
  reporter?: string[];
  seed: number;
}

type StudyReporter = Reporter<keyof typeof STUDY_REPORTERS>;

type EvolutionReporter = Reporter<keyof typeof EVOLUTION_REPORTERS>;

export function evolutionReporters({ reporter = [] }: Pick<ReportOptions, "reporter">): EvolutionReporter[] {
  return chooseReporters(reporter, EVOLUTION_REPORTERS, "table");
}

export function studyReporters(
  { reporter = [] }: ReportOptions,
  usual: StudyReporter["name"] = "table",
): StudyReporter[] {
  return chooseReporters(reporter, STUDY_REPORTERS, usual);
}

export function writeEvolutionReports(folder: string, reporters: EvolutionReporter[]): number {
  const comparison = compareVersions(readLineage(folder));
  deliver(reporters, (name, view) => EVOLUTION_REPORTERS[name](comparison, view));
  return comparison.incomplete ? EXIT.error : EXIT.held;
}

/** In a study a failed case is a finding. The shards of a run exit as that run would have. */
export function writeReports(folders: string[], options: ReportOptions): number {
  const { subject, summary, scores, runs, verdicts, notices } = mergeFolders(folders, options.seed);
  const { onlyRuns, results } = subject;
  // Of one harness there is nothing to rank, and what matters is what failed.
  const isOfOne = onlyRuns && scores.candidates.length === 1;
  const reporters = studyReporters(options, isOfOne ? "list" : "table");
  deliver(reporters, (name, view) =>
    runs.length > 0 && (name === "list" || name === "junit" || (name === "html" && isOfOne))
      ? REPORTERS[name](results(), view, summary)
      : STUDY_REPORTERS[name](subject, view),
  );
  // A table of numbers has no place for them.
  const untold = reporters.some(({ name }) => name.startsWith("csv")) ? notices : [];
  if (!reporters.some(({ name }) => name === "table"))
    for (const note of [...scores.notes, ...untold]) notice(visible(note));
  if (verdicts.some((verdict) => (verdict ?? "error") === "error")) return EXIT.error;
  if (summary.lacking || runs.some((run) => run.results.some((result) => countsAsFailure(result, run.strict))))
    return EXIT.failure;
  if (runs.some((run) => run.results.every(({ verdict }) => verdict === "unsupported")))
    throw new UsageError("every case of the run is unsupported, so nothing was judged");
  return EXIT.held;
}
