import { existsSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { isStudyFolder, readScores } from "standin/benchmark";
import { countsAsFailure, lastResultsFolder } from "standin/engine";
import { analyse, STUDY_REPORTERS } from "standin/report";
import { EXIT, UsageError } from "../exit.ts";
import { chooseReporters, type Reporter } from "../reporters.ts";
import { print, viewOf } from "../terminal.ts";

export interface ReportOptions {
  reporter?: string[];
  seed: number;
}

type StudyReporter = Reporter<keyof typeof STUDY_REPORTERS>;

export function studyReporters({ reporter = [] }: ReportOptions): StudyReporter[] {
  return chooseReporters(reporter, STUDY_REPORTERS, "table");
}

/** Beside the file, so that two studies of one name stay apart. */
export function usualStudyFolder(studyFile: string): string {
  return resolve(dirname(studyFile), ".standin/studies", basename(studyFile, extname(studyFile)));
}

function folderOf(path: string): string {
  if (!existsSync(path)) throw new UsageError(`there is no ${path}`);
  if (statSync(path).isDirectory()) return resolve(path);
  if (!/\.ya?ml$/i.test(path)) throw new UsageError(`${path} is neither a study file nor a folder of results`);
  if (isStudyFolder(usualStudyFolder(path))) return usualStudyFolder(path);
  throw new UsageError(`${path} has no results beside it; score it, or give the folder that --out named`);
}

/** In a study a failed case is a finding. The shards of a run exit as that run would have. */
export function writeReports(folders: string[], reporters: StudyReporter[], seed: number): number {
  const { scores, results, runs } = readScores(folders);
  const subject = { report: analyse(scores, seed), results, strict: runs.some(({ strict }) => strict) };
  for (const { name, file } of reporters) {
    if (file) writeFileSync(file, STUDY_REPORTERS[name](subject, viewOf()));
    else print(STUDY_REPORTERS[name](subject, viewOf(process.stdout)));
  }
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

export function report(paths: string[], options: ReportOptions): number {
  const reporters = studyReporters(options);
  if (paths.length === 0 && !existsSync(lastResultsFolder()))
    throw new UsageError("nothing has been run in this folder; give a study file, or folders of results");
  return writeReports(paths.length > 0 ? paths.map(folderOf) : [lastResultsFolder()], reporters, options.seed);
}
