import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isEvolutionFolder, isStudyFolder } from "standin/benchmark";
import { UsageError, YAML_ENDING } from "standin/case";
import { lastResultsFolder } from "standin/engine";
import { evolutionReporters, type ReportOptions, writeEvolutionReports, writeReports } from "../folder-reports.ts";
import { usualFolder } from "../work-folder.ts";

function folderOf(path: string): string {
  if (!existsSync(path)) throw new UsageError(`there is no ${path}`);
  if (statSync(path).isDirectory()) return resolve(path);
  if (!YAML_ENDING.test(path)) throw new UsageError(`${path} is neither a study file nor a folder of results`);
  if (isStudyFolder(usualFolder("studies", path))) return usualFolder("studies", path);
  if (isEvolutionFolder(usualFolder("evolutions", path))) return usualFolder("evolutions", path);
  throw new UsageError(`${path} has no results beside it; score it, or give the folder that --out named`);
}

export function report(paths: string[], options: ReportOptions): number {
  const folders = paths.map(folderOf);
  const evolution = folders.find(isEvolutionFolder);
  if (evolution && folders.length > 1) throw new UsageError(`${evolution} holds an evolution, which is reported alone`);
  if (evolution) return writeEvolutionReports(evolution, evolutionReporters(options));
  if (paths.length === 0 && !existsSync(lastResultsFolder()))
    throw new UsageError("nothing has been run in this folder; give a study file, or folders of results");
  return writeReports(paths.length > 0 ? folders : [lastResultsFolder()], options);
}
