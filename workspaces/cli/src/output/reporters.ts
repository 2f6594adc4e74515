import { accessSync, appendFileSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { suggest, UsageError } from "standin/case";
import { replaceFile } from "standin/engine";
import type { Result } from "standin/judge";
import { jobSummary, REPORTERS, type ReporterName, type Summary, type View } from "standin/report";
import { notice, print, viewOf } from "./terminal.ts";

export interface Reporter<Name extends string = ReporterName> {
  name: Name;
  /** Without one, it goes to stdout. */
  file?: string;
}

function parseReporter<Name extends string>(text: string, known: Record<Name, unknown>): Reporter<Name> {
  const [, name = "", file] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
  if (!Object.hasOwn(known, name))
    throw new UsageError(`no reporter is named "${name}"${suggest(name, Object.keys(known))}`);
  if (file === "") throw new UsageError(`--reporter ${text} names no file`);
  if (name === "html" && !file && process.stdout.isTTY)
    throw new UsageError("a page is not for a terminal; use --reporter html=report.html");
  return { name: name as Name, file: file && resolve(file) };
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

/** `usual` goes to stdout unless another reporter does. */
export function chooseReporters<Name extends string>(
  given: string[],
  known: Record<Name, unknown>,
  usual: NoInfer<Name>,
): Reporter<Name>[] {
  const reporters = given.map((text) => parseReporter(text, known));
  for (const [file, sharing] of Map.groupBy(reporters, ({ file }) => file)) {
    const names = sharing.map(({ name }) => name).join(" and ");
    if (sharing.length > 1)
      throw new UsageError(`${names} cannot both go to ${file ?? "stdout"}; use --reporter NAME=FILE`);
    if (file) assertWritable(file);
  }
  return reporters.every(({ file }) => file) ? [...reporters, { name: usual }] : reporters;
}

export function parseReporters(given: string[] = []): Reporter[] {
  return chooseReporters(given, REPORTERS, "list");
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

export function report(reporters: Reporter[], results: Result[], summary: Summary): void {
  const { GITHUB_STEP_SUMMARY } = process.env;
  deliver(reporters, (name, view) => REPORTERS[name](results, view, summary));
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

export function deliver<Name extends string>(
  reporters: Reporter<Name>[],
  render: (name: Name, view: View) => string,
): void {
  // Where git is missing, GitHub's checkout leaves no `.git`.
  const repository = repositoryOf(process.cwd()) ?? (process.env.GITHUB_WORKSPACE || undefined);
  // Stdout comes first, as a file can fail for want of room.
  for (const { name, file } of reporters) if (!file) print(render(name, { ...viewOf(process.stdout), repository }));
  for (const { name, file } of reporters) if (file) replaceFile(file, render(name, { ...viewOf(), repository }));
}
