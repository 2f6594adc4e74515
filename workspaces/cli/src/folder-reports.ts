import { isStudyFolder, readLineage, readScores } from "standin/benchmark";
import { readResults } from "standin/engine";
import { countsAsFailure } from "standin/judge";
import {
  analyse,
  compareVersions,
  EVOLUTION_REPORTERS,
  REPORTERS,
  runNotices,
  STUDY_REPORTERS,
  type Summary,
  visible,
} from "standin/report";
import { EXIT, UsageError } from "./exit.ts";
import { chooseReporters, deliver, type Reporter } from "./reporters.ts";
import { notice } from "./terminal.ts";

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

/** Every shard of a run holds the same list. */
function lackingIn(folders: string[]): Summary["lacking"] {
  const lacking = folders.flatMap((folder) => (isStudyFolder(folder) ? [] : (readResults(folder)?.run?.lacking ?? [])));
  return lacking.length > 0 ? [...new Map(lacking.map((one) => [one.harness, one])).values()] : undefined;
}

/** In a study a failed case is a finding. The shards of a run exit as that run would have. */
export function writeReports(folders: string[], options: ReportOptions): number {
  const { scores, results, runs } = readScores(folders);
  const [strict, onlyRuns] = [runs.some((run) => run.strict), !folders.some(isStudyFolder)];
  const report = analyse(scores, options.seed);
  const verdicts = report.cases.flatMap((row) =>
    row.verdicts.filter((_, index) => report.candidates[index]?.state !== "form-failed"),
  );
  const ofRuns = runs.flatMap((run) => run.results);
  const summary: Summary = {
    durationMs: ofRuns.reduce((sum, result) => sum + result.durationMs, 0),
    notRun: verdicts.filter((verdict) => verdict === null).length,
    lacking: lackingIn(folders),
    strict,
  };
  const notices = runs.length > 0 ? runNotices(ofRuns, summary).map(({ text }) => text) : [];
  const incomplete = report.incomplete || (runs.length > 0 && summary.notRun > 0);
  const subject = {
    report: { ...report, incomplete, notes: [...report.notes, ...notices] },
    results,
    strict,
    onlyRuns,
  };
  // Of one harness there is nothing to rank, and what matters is what failed.
  const reporters = studyReporters(options, onlyRuns && scores.candidates.length === 1 ? "list" : "table");
  deliver(reporters, (name, view) =>
    runs.length > 0 && (name === "list" || name === "junit")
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
