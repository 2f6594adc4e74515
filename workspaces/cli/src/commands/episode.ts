import { join } from "node:path";
import { episodeOf, type Summarised, summarise, writePackage } from "standin/benchmark";
import { makeResultsFolder, replaceFile } from "standin/engine";
import { visible } from "standin/report";
import { outcomeCells, summaryText } from "../episode-text.ts";
import { EXIT } from "../exit.ts";
import { outputFolder } from "../outputs.ts";
import { summaryFile } from "../own-summary.ts";
import { type Found, readTraceFile, tracesAt } from "../select-traces.ts";
import { table } from "../table.ts";
import { notice, print } from "../terminal.ts";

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

export function episode(paths: string[], options: { out: string; json?: boolean }): number {
  const traces = distinct(paths.flatMap(tracesAt));
  const out = outputFolder("packages", () => makeResultsFolder(options.out));
  const summaryPlace = summaryFile(out, "summary.json");
  const episodes = traces.map(({ file, name }): Summarised & { name: string } => {
    const made = episodeOf(readTraceFile(file));
    writePackage(made, join(out, name));
    const { outcome, responsibilities } = made;
    if (outcome.omitted.length > 0)
      notice(visible(`notice: the patch of ${name} leaves out ${outcome.omitted.join(", ")}`));
    return { name, outcome, responsibilities };
  });

  const summary = summarise(episodes);
  const listed = episodes.map(({ name, outcome }) => ({ package: name, ...outcome }));
  const json = `${JSON.stringify({ ...summary, episodes: listed }, null, 2)}\n`;
  replaceFile(summaryPlace, json);
  const rows = episodes.map(({ name, outcome }) => [name, ...outcomeCells(outcome)]);
  print(options.json ? json : `${table(rows)}\n${summaryText(summary, true)}`);
  return EXIT.held;
}
