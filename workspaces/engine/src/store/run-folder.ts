import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Result } from "standin/judge";
import { lockFolder } from "./lock.ts";
import { makeResultsFolder, RESULTS_FILE, type RunFacts, rememberRun, writeResults } from "./results-folder.ts";

/** The folder of one `standin run`, which is that run's alone until it is disposed of. */
interface RunFolder extends Disposable {
  /** Where traces go while it runs. */
  traces: string;
  /** Stores the results, and gives them with the places where their traces now are. */
  save(results: Result[], paths: string[], facts: RunFacts): Result[];
}

/** Moves what is in `from`, the index last. */
function moveInto(folder: string, from: string): void {
  const entries = fs.readdirSync(from, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const names = entries.map(({ parentPath, name }) => relative(from, join(parentPath, name)));
  for (const name of [...names.filter((name) => name !== RESULTS_FILE), RESULTS_FILE]) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.renameSync(join(from, name), join(folder, name));
  }
  fs.rmSync(from, { recursive: true });
}

/** Where `out` holds an earlier run, the new one is written aside, and takes its place only once it is whole. */
export function openRunFolder(out?: string): RunFolder {
  const folder = makeResultsFolder(out);
  const lock = out ? lockFolder(folder, ".lock") : undefined;
  const aside = join(folder, ".unfinished-run");
  fs.rmSync(aside, { recursive: true, force: true });
  const traces = fs.existsSync(join(folder, RESULTS_FILE)) ? aside : folder;
  return {
    traces,
    save(results, paths, facts) {
      writeResults(traces, results, paths, facts);
      if (traces === aside) moveInto(folder, aside);
      rememberRun(folder, results);
      return results.map((result) => ({ ...result, trace: join(folder, relative(traces, result.trace)) }));
    },
    [Symbol.dispose]: () => lock?.[Symbol.dispose](),
  };
}
