import type { Case, Project } from "standin/case";
import type { Result } from "standin/judge";
import type { Job } from "../schedule/run-jobs.ts";
import type { Shard } from "../schedule/shards.ts";
import type { Station } from "../station/station.ts";
import type { RunFacts } from "../store/results-folder.ts";
import type { Comparison } from "./baselines.ts";

export interface SuiteOrder {
  paths: string[];
  /** Its cases are run where there are no `paths`, and its skips hold for any. */
  project?: Project;
  /** Without any, the harnesses that failed last time, or else the host's own choice. */
  selectors: string[][];
  /** What a command that runs a case again must repeat. */
  flags: string[];
  grep?: RegExp;
  jobs?: number;
  bail?: boolean;
  repeat?: number;
  retries?: number;
  lastFailed?: boolean;
  strict?: boolean;
  baseline?: boolean;
  update?: boolean;
  shard?: Shard;
  out?: string;
}

export type Summary = Pick<RunFacts, "durationMs" | "notRun" | "strict" | "skipped"> & Omit<Comparison, "mark">;

/** What a run needs from whoever started it. */
export interface SuiteHost {
  openStations(selectors: string[][], cases: Case[]): Promise<Station[]>;
  /** Gets every job that was selected, and gives those to run. */
  choose?(jobs: Job[]): Job[];
  /** Called once nothing stands in the run's way. It may move the stations to a queue. */
  begin(stations: Station[], total: number): Promise<Watch>;
  /** Called even if the results could not be stored. */
  report(results: Result[], summary: Summary): void;
  tell(line: string): void;
}

export interface Watch {
  abort: AbortSignal;
  started(id: string, harness: string): void;
  finished(result: Result): void;
  stop(): void;
}
