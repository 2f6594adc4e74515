import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { InvalidInput } from "standin/case";
import type { Result } from "standin/judge";
import { lockFolder } from "./lock.ts";
import {
  makeResultsFolder,
  RESULTS_FILE,
  type RunRecord,
  readResults,
  rememberRun,
  type StoredResults,
  writeResults,
} from "./results-folder.ts";
import { firstTraceOf, holdsNoTrace } from "./trace-file.ts";

const UNFINISHED = ".unfinished-run";
const INTERRUPTED = ".interrupted-run";

/** The folder of one `standin run`, which is that run's alone until it is disposed of. */
interface RunFolder extends Disposable {
  /** Where traces go while it runs. */
  traces: string;
  /** Stores the results, and gives them with their traces' present places. */
  save(results: Result[], record: RunRecord, interrupted: boolean, tell: (line: string) => void): Result[];
}

/** The results of the latest run into a folder, even if it was interrupted. */
export function latestResults(folder: string): StoredResults | undefined {
  return readResults(join(folder, INTERRUPTED)) ?? readResults(folder);
}

function holdsOtherResults(folder: string): boolean {
  try {
    return fs.lstatSync(join(folder, RESULTS_FILE), { throwIfNoEntry: false }) !== undefined && !readResults(folder);
  } catch {
    return true;
  }
}

/** Refuses a folder in which the run would write over a file of someone else's. */
function assertNothingInTheWay(folder: string, firstTraces: string[]): void {
  const planned = new Set(firstTraces.map((name) => join(folder, name)));
  const inTheWay = [...new Set(planned.values().map(dirname))]
    .flatMap((parent) => (fs.existsSync(parent) ? fs.readdirSync(parent).map((name) => join(parent, name)) : []))
    .filter((file) => (planned.has(file) || planned.has(firstTraceOf(file))) && holdsNoTrace(file));
  if (holdsOtherResults(folder)) inTheWay.unshift(join(folder, RESULTS_FILE));
  const message = "the run would write over this file, which Standin cannot read as its own; choose another --out";
  if (inTheWay.length > 0) throw new InvalidInput(inTheWay.map((file) => ({ file, message })));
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

function movedResult(result: Result, from: string, to: string): Result {
  const moved = <Item extends { trace: string }>(item: Item): Item => ({
    ...item,
    trace: join(to, relative(from, item.trace)),
  });
  return { ...moved(result), spoiled: result.spoiled?.map(moved) };
}

/**
 * Where `out` holds an earlier run, the new one is written aside, and takes its place only if it is not interrupted.
 * `firstTraces` has the name of each job's first trace.
 */
export function openRunFolder(out: string | undefined, firstTraces: string[]): RunFolder {
  const folder = makeResultsFolder(out);
  assertNothingInTheWay(folder, firstTraces);
  const lock = out ? lockFolder(folder, ".lock") : undefined;
  const [aside, apart] = [join(folder, UNFINISHED), join(folder, INTERRUPTED)];
  fs.rmSync(aside, { recursive: true, force: true });
  const traces = fs.existsSync(join(folder, RESULTS_FILE)) ? aside : folder;
  return {
    traces,
    save(results, record, interrupted, tell) {
      const home = interrupted && traces === aside ? apart : folder;
      writeResults(traces, results, record.paths, record);
      fs.rmSync(apart, { recursive: true, force: true });
      if (traces === aside) moveInto(home, aside);
      rememberRun(home, results);
      if (home === apart) tell(`notice: the earlier run stays, and this one is in ${join(out ?? "", INTERRUPTED)}`);
      return results.map((result) => movedResult(result, traces, home));
    },
    [Symbol.dispose]: () => lock?.[Symbol.dispose](),
  };
}
