import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "standin/case";
import { type AttemptOptions, attemptCase, playProbe, readTraceFile, type Station, writeTrace } from "standin/engine";
import type { Trace } from "standin/trace";

/**
 * The same station, which keeps its traces in a folder and plays only what is not there yet. A campaign is decided by
 * its seed and its traces, so on such a station it soon comes again to where it was stopped.
 */
export function remembering(station: Station, folder: string): Station {
  mkdirSync(folder, { recursive: true });
  const { file: _file, root: _root, ...adapter } = station.harness().adapter;
  const harness = [station.identity.digest, adapter];
  const plays = new Map<string, number>();

  const attempt = async (testCase: Case, options: AttemptOptions): Promise<Trace> => {
    const specs = testCase.sessions.map(({ spec }) => spec);
    const key = Bun.SHA256.hash(JSON.stringify([harness, specs, Boolean(options.inRealTime)]), "hex");
    // A repeat must be a session of its own, or it would confirm nothing.
    plays.set(key, (plays.get(key) ?? 0) + 1);
    const file = join(folder, `${key.slice(0, 24)}.${plays.get(key)}.jsonl`);
    if (existsSync(file)) return readTraceFile(file);
    const trace = await attemptCase(testCase, station, options);
    if (options.abort?.aborted || trace.obstacles.some(({ type }) => type === "error")) return trace;
    writeTrace(trace, `${file}.partial`);
    renameSync(`${file}.partial`, file);
    return trace;
  };
  return { ...station, remote: { attempt, probe: () => playProbe(station), width: () => 1 } };
}
