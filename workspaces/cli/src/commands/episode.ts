import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { episodeOf, type Summarised, summarise, writePackage } from "standin/benchmark";
import { makeResultsFolder, replaceFile } from "standin/engine";
import { visible } from "standin/report";
import { readTrace, type Trace } from "standin/trace";
import { outcomeCells, summaryText } from "../episode-text.ts";
import { EXIT, UsageError } from "../exit.ts";
import { table } from "../table.ts";
import { notice, print } from "../terminal.ts";

const ENDING = /\.jsonl$/;

interface Found {
  file: string;
  /** Of its package's folder. */
  name: string;
}

function tracesAt(path: string): Found[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${visible(path)}: there is no such file or folder`);
  if (!stats.isDirectory()) return [{ file: realpathSync(path), name: basename(path).replace(ENDING, "") }];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  // Earlier packages may lie among the traces, and have JSON Lines files too.
  const packages = new Set(names.filter((name) => basename(name) === "final-report.md").map(dirname));
  const traces = names.filter((name) => ENDING.test(name) && !packages.has(dirname(name)));
  if (traces.length === 0) throw new UsageError(`${visible(path)} holds no traces (.jsonl files)`);
  return traces.map((name) => ({ file: realpathSync(join(path, name)), name: name.replace(ENDING, "") }));
}

/** Each trace once, and each under a name of its own. */
function distinct(found: Found[]): Found[] {
  const files = [...new Map(found.map((it) => [it.file, it])).values()];
  const taken = new Set<string>();
  return files.map(({ file, name }) => {
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name}-${number}`;
    taken.add(free);
    return { file, name: free };
  });
}

function read(file: string): Trace {
  try {
    return readTrace(file);
  } catch (error) {
    throw new UsageError(visible(`${file}: ${(error as Error).message}`));
  }
}

function packagesFolder(out: string): string {
  try {
    return makeResultsFolder(out);
  } catch (error) {
    throw new UsageError(`packages cannot be written (${(error as Error).message}); choose another folder with --out`);
  }
}

export function episode(paths: string[], options: { out: string; json?: boolean }): number {
  const traces = distinct(paths.flatMap(tracesAt));
  const out = packagesFolder(options.out);
  const episodes = traces.map(({ file, name }): Summarised & { name: string } => {
    const made = episodeOf(read(file));
    writePackage(made, join(out, name));
    const { outcome, responsibilities } = made;
    if (outcome.omitted.length > 0)
      notice(visible(`notice: the patch of ${name} leaves out ${outcome.omitted.join(", ")}`));
    return { name, outcome, responsibilities };
  });

  const summary = summarise(episodes);
  const listed = episodes.map(({ name, outcome }) => ({ package: name, ...outcome }));
  const json = `${JSON.stringify({ ...summary, episodes: listed }, null, 2)}\n`;
  replaceFile(join(out, "summary.json"), json);
  const rows = episodes.map(({ name, outcome }) => [name, ...outcomeCells(outcome)]);
  print(options.json ? json : `${table(rows)}\n${summaryText(summary, true)}`);
  return EXIT.held;
}
