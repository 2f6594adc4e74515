import { accessSync, appendFileSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { suggest } from "standin/case";
import type { Result } from "standin/judge";
import { jobSummary, REPORTERS, type ReporterName, type Summary } from "standin/report";
import { UsageError } from "./exit.ts";
import { notice, print, viewOf } from "./terminal.ts";

export interface Reporter {
  name: ReporterName;
  /** Without one, it goes to stdout. */
  file?: string;
}

function parseReporter(text: string): Reporter {
  const [, name = "", file] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
  if (!Object.hasOwn(REPORTERS, name))
    throw new UsageError(`no reporter is named "${name}"${suggest(name, Object.keys(REPORTERS))}`);
  if (file === "") throw new UsageError(`--reporter ${text} names no file`);
  if (name === "html" && !file && process.stdout.isTTY)
    throw new UsageError("a page is not for a terminal; use --reporter html=report.html");
  return { name: name as ReporterName, file: file && resolve(file) };
}

/** Finding out after the run that its report cannot be written would lose it. */
function assertWritable(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
    if (existsSync(file) && statSync(file).isDirectory()) throw new Error("it is a folder");
  } catch (error) {
    throw new UsageError(`cannot write a report to ${file}: ${(error as Error).message}`);
  }
}

/** The list goes to stdout unless another reporter does. */
export function parseReporters(given: string[] = []): Reporter[] {
  const reporters = given.map(parseReporter);
  for (const [file, sharing] of Map.groupBy(reporters, ({ file }) => file)) {
    const names = sharing.map(({ name }) => name).join(" and ");
    if (sharing.length > 1)
      throw new UsageError(`${names} cannot both go to ${file ?? "stdout"}; use --reporter NAME=FILE`);
    if (file) assertWritable(file);
  }
  return reporters.every(({ file }) => file) ? [...reporters, { name: "list" }] : reporters;
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

export function report(reporters: Reporter[], results: Result[], summary: Summary): void {
  const { GITHUB_WORKSPACE, GITHUB_STEP_SUMMARY } = process.env;
  // Where git is missing, GitHub's checkout leaves no `.git`.
  const repository = repositoryOf(process.cwd()) ?? (GITHUB_WORKSPACE || undefined);
  const text = (name: ReporterName, stream?: NodeJS.WriteStream): string =>
    REPORTERS[name](results, { ...viewOf(stream), repository }, summary);
  for (const { name, file } of reporters) if (!file) print(text(name, process.stdout));
  for (const { name, file } of reporters) if (file) writeFileSync(file, text(name));
  if (GITHUB_STEP_SUMMARY && reporters.some(({ name }) => name === "github"))
    addJobSummary(GITHUB_STEP_SUMMARY, jobSummary(results, viewOf(), summary));
}

/** The run's verdict does not hang on its summary. */
function addJobSummary(file: string, markdown: string): void {
  try {
    appendFileSync(file, `\n${markdown}`);
  } catch (error) {
    notice(`warning: cannot add to the job summary: ${(error as Error).message}`);
  }
}
