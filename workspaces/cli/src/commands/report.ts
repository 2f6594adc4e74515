import { existsSync, statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { isEvolutionFolder, isStudyFolder, readLineage, readScores } from "standin/benchmark";
import { YAML_ENDING } from "standin/case";
import { countsAsFailure, lastResultsFolder, replaceFile } from "standin/engine";
import { analyse, compareVersions, EVOLUTION_REPORTERS, STUDY_REPORTERS, type View } from "standin/report";
import { EXIT, UsageError } from "../exit.ts";
import { chooseReporters, type Reporter } from "../reporters.ts";
import { print, viewOf } from "../terminal.ts";

export interface ReportOptions {
  reporter?: string[];
  seed: number;
}

type StudyReporter = Reporter<keyof typeof STUDY_REPORTERS>;
type EvolutionReporter = Reporter<keyof typeof EVOLUTION_REPORTERS>;

export function evolutionReporters({ reporter = [] }: Pick<ReportOptions, "reporter">): EvolutionReporter[] {
  return chooseReporters(reporter, EVOLUTION_REPORTERS, "table");
}

export function studyReporters({ reporter = [] }: ReportOptions): StudyReporter[] {
  return chooseReporters(reporter, STUDY_REPORTERS, "table");
}

/** Beside the file, so that two studies of one name stay apart. */
export function usualFolder(kind: "studies" | "evolutions", file: string): string {
  return resolve(dirname(file), ".standin", kind, basename(file, extname(file)));
}

function folderOf(path: string): string {
  if (!existsSync(path)) throw new UsageError(`there is no ${path}`);
  if (statSync(path).isDirectory()) return resolve(path);
  if (!YAML_ENDING.test(path)) throw new UsageError(`${path} is neither a study file nor a folder of results`);
  if (isStudyFolder(usualFolder("studies", path))) return usualFolder("studies", path);
  if (isEvolutionFolder(usualFolder("evolutions", path))) return usualFolder("evolutions", path);
  throw new UsageError(`${path} has no results beside it; score it, or give the folder that --out named`);
}

export function deliver<Name extends string>(
  reporters: Reporter<Name>[],
  render: (name: Name, view: View) => string,
): void {
  for (const { name, file } of reporters) {
    if (file) replaceFile(file, render(name, viewOf()));
    else print(render(name, viewOf(process.stdout)));
  }
}

export function writeEvolutionReports(folder: string, reporters: EvolutionReporter[]): number {
  const comparison = compareVersions(readLineage(folder));
  deliver(reporters, (name, view) => EVOLUTION_REPORTERS[name](comparison, view));
  return comparison.incomplete ? EXIT.error : EXIT.held;
}

/** In a study a failed case is a finding. The shards of a run exit as that run would have. */
export function writeReports(folders: string[], reporters: StudyReporter[], seed: number): number {
  const { scores, results, runs } = readScores(folders);
  const subject = { report: analyse(scores, seed), results, strict: runs.some(({ strict }) => strict) };
  deliver(reporters, (name, view) => STUDY_REPORTERS[name](subject, view));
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
  const folders = paths.map(folderOf);
  const evolution = folders.find(isEvolutionFolder);
  if (evolution && folders.length > 1) throw new UsageError(`${evolution} holds an evolution, which is reported alone`);
  if (evolution) return writeEvolutionReports(evolution, evolutionReporters(options));
  const reporters = studyReporters(options);
  if (paths.length === 0 && !existsSync(lastResultsFolder()))
    throw new UsageError("nothing has been run in this folder; give a study file, or folders of results");
  return writeReports(paths.length > 0 ? folders : [lastResultsFolder()], reporters, options.seed);
}
