import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "standin/case";
import { readTrace, type Trace } from "standin/trace";

const ENDING = /\.jsonl$/;

export interface Found {
  file: string;
  /** Of its package's folder. */
  name: string;
}

export function tracesAt(path: string): Found[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${path}: there is no such file or folder`);
  if (!stats.isDirectory()) return [{ file: realpathSync(path), name: basename(path).replace(ENDING, "") }];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  // Earlier packages may lie among the traces, and have JSON Lines files too.
  const packages = new Set(names.filter((name) => basename(name) === "final-report.md").map(dirname));
  const traces = names.filter((name) => ENDING.test(name) && !packages.has(dirname(name)));
  if (traces.length === 0) throw new UsageError(`${path} holds no traces (.jsonl files)`);
  return traces.map((name) => ({ file: realpathSync(join(path, name)), name: name.replace(ENDING, "") }));
}

export function readTraceFile(file: string): Trace {
  try {
    return readTrace(file);
  } catch (error) {
    throw new UsageError(`${file}: ${(error as Error).message}`);
  }
}
