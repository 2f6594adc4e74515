import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { suggest } from "standin/case";
import type { Result } from "standin/judge";
import { REPORTERS, type ReporterName, type Summary } from "standin/report";
import { UsageError } from "./exit.ts";
import { print, viewOf } from "./terminal.ts";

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

export function report(reporters: Reporter[], results: Result[], summary: Summary): void {
  for (const { name, file } of reporters) if (!file) print(REPORTERS[name](results, viewOf(process.stdout), summary));
  for (const { name, file } of reporters) if (file) writeFileSync(file, REPORTERS[name](results, viewOf(), summary));
}
