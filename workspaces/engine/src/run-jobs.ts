import { availableParallelism } from "node:os";
import type { Case } from "standin/case";
import { isChange, type Result } from "standin/judge";
import { type CaseOptions, runCase } from "./run-case.ts";
import type { Station } from "./station.ts";

export interface Job {
  testCase: Case;
  station: Station;
}

export interface PoolOptions extends CaseOptions {
  workers?: number;
  /** After a result for which this is true, no more jobs are started. */
  bailsOn?(result: Result): boolean;
  onStart?(job: Job): void;
  onResult?(result: Result): void;
}

/**
 * A `should` case counts against a run only when it is strict; a fault of the bench always does. With a baseline,
 * what counts is a change, for the better too.
 */
export function countsAsFailure(result: Pick<Result, "verdict" | "level" | "baseline">, strict: boolean): boolean {
  const { verdict, level, baseline } = result;
  const counts = baseline === undefined ? verdict !== "pass" && verdict !== "unsupported" : isChange(result);
  return verdict === "error" || (counts && (level === "must" || strict));
}

/** The results in the order of the jobs, however many workers ran them. Jobs that were cut short have none. */
export async function runJobs(jobs: readonly Job[], options: PoolOptions = {}): Promise<Result[]> {
  const { workers = availableParallelism(), abort } = options;
  const results = new Map<Job, Result>();
  const waiting = jobs.values();
  let bailed = false;

  const work = async (): Promise<void> => {
    for (const job of waiting) {
      if (bailed || abort?.aborted) return;
      options.onStart?.(job);
      const result = await runCase(job.testCase, job.station, options);
      if (abort?.aborted) return;
      results.set(job, result);
      options.onResult?.(result);
      bailed ||= options.bailsOn?.(result) ?? false;
    }
  };
  await Promise.all(Array.from({ length: Math.min(workers, jobs.length) }, work));
  return jobs.flatMap((job) => results.get(job) ?? []);
}
