import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "standin/case";
import { type Found, makeResultsFolder, outputFolder, readTraceFile, replaceFile, tracesAt } from "standin/engine";
import { visible } from "standin/report";
import { episodeOf } from "../episode/episode.ts";
import { writePackage } from "../episode/package.ts";
import { type Summarised, type Summary, summarise } from "../episode/summary.ts";

const OURS = /^\{\n {2}"format": 1,\n {2}"(results|groups)": \[/;

export type Named = Summarised & { name: string };

/** Each trace once, and each under a name of its own. */
export function distinct(found: Found[]): Found[] {
  const files = [...new Map(found.map((it) => [it.file, it])).values()];
  const taken = new Set<string>();
  return files.map(({ file, name }) => {
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name}-${number}`;
    taken.add(free);
    return { file, name: free };
  });
}

/** Writes a package for each trace, and their summary. */
export function packEpisodes(
  paths: string[],
  folder: string,
  tell: (line: string) => void,
): { episodes: Named[]; summary: Summary; json: string } {
  const traces = distinct(paths.flatMap(tracesAt));
  const out = outputFolder("packages", () => makeResultsFolder(folder));
  const summaryPlace = summaryFile(out, "summary.json");
  const episodes = traces.map(({ file, name }): Named => {
    const made = episodeOf(readTraceFile(file));
    writePackage(made, join(out, name));
    const { outcome, responsibilities } = made;
    if (outcome.omitted.length > 0) tell(`notice: the patch of ${name} leaves out ${outcome.omitted.join(", ")}`);
    return { name, outcome, responsibilities };
  });

  const summary = summarise(episodes);
  const listed = episodes.map(({ name, outcome }) => ({ package: name, ...outcome }));
  const json = `${JSON.stringify({ ...summary, episodes: listed }, null, 2)}\n`;
  replaceFile(summaryPlace, json);
  return { episodes, summary, json };
}

/** Where the figures of some episodes go. Throws if another program's file stands there. */
export function summaryFile(folder: string, name: "tasks.json" | "summary.json"): string {
  const file = join(folder, name);
  if (!existsSync(file) || OURS.test(readFileSync(file, "utf8"))) return file;
  throw new UsageError(`${visible(file)} is not Standin's, and would be lost; choose another folder with --out`);
}
