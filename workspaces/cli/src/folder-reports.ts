import { isStudyFolder, readLineage, readScores } from "standin/benchmark";
import { countsAsFailure } from "standin/judge";
import { analyse, compareVersions, EVOLUTION_REPORTERS, STUDY_REPORTERS, visible } from "standin/report";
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

/** In a study a failed case is a finding. The shards of a run exit as that run would have. */
export function writeReports(folders: string[], options: ReportOptions): number {
  const { scores, results, runs } = readScores(folders);
  const [strict, onlyRuns] = [runs.some((run) => run.strict), !folders.some(isStudyFolder)];
  const subject = { report: analyse(scores, options.seed), results, strict, onlyRuns };
  // Of one harness there is nothing to rank, and what matters is what failed.
  const reporters = studyReporters(options, onlyRuns && scores.candidates.length === 1 ? "list" : "table");
  deliver(reporters, (name, view) => STUDY_REPORTERS[name](subject, view));
  if (!reporters.some(({ name }) => name === "table")) for (const note of scores.notes) notice(visible(note));
  const hasGap = subject.report.cases.some(({ verdicts }) =>
    verdicts.some(
      (verdict, index) => (verdict ?? "error") === "error" && subject.report.candidates[index]?.state !== "form-failed",
    ),
  );
  if (hasGap) return EXIT.error;
  if (runs.some((run) => run.results.some((result) => countsAsFailure(result, run.strict)))) return EXIT.failure;
  if (runs.some((run) => run.results.every(({ verdict }) => verdict === "unsupported")))
    throw new UsageError("every case of the run is unsupported, so nothing was judged");
  return EXIT.held;
}
