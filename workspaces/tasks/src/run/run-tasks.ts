import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { inPool, replaceFile, type Station, traceFileOf } from "standin/engine";
import { checkUpstream, isScripted } from "standin/gateway";
import { readTrace } from "standin/trace";
import { digestOfParts, identityOf, setupOf } from "../identity.ts";
import { type Assignment, assignmentId } from "../task/assignment.ts";
import { runTask, type TaskOptions } from "./run-task.ts";
import { type TaskResult, taskResultOf } from "./task-result.ts";

export interface TaskJob extends Assignment {
  station: Station;
  /** From 1. */
  attempt?: number;
}

export interface TaskSetOptions
  extends Pick<TaskOptions, "upstream" | "tokenBudget" | "followUps" | "hidden" | "abort"> {
  /** The folder for traces. What it holds of these very jobs is not run again. */
  out: string;
  workers?: number;
  onStart?(job: TaskJob): void;
  onResult?(result: TaskResult, reused: boolean): void;
}

/** Everything that an episode depends on. */
function digestOf(
  { task, level, station }: TaskJob,
  { upstream, tokenBudget, followUps = true }: TaskSetOptions,
): string {
  const model = [identityOf(upstream), isScripted(upstream) || upstream.url];
  return digestOfParts([task.spec, level, setupOf(station), model, tokenBudget, followUps]);
}

function finishedResult(traceFile: string, doneFile: string, mark: string): TaskResult | undefined {
  if (!existsSync(doneFile) || readFileSync(doneFile, "utf8") !== mark) return undefined;
  try {
    const result = taskResultOf(readTrace(traceFile), traceFile);
    return result.label ? result : undefined;
  } catch {
    return undefined;
  }
}

/** An episode that was finished under other conditions has cost tokens, and cannot be made again. */
function setAside(traceFile: string): void {
  let number = 1;
  while (existsSync(`${traceFile}.${number}`)) number++;
  renameSync(traceFile, `${traceFile}.${number}`);
}

/** The results in the order of the jobs. Those cut short have none. Throws first if the upstream cannot be used. */
export async function runTasks(jobs: readonly TaskJob[], options: TaskSetOptions): Promise<TaskResult[]> {
  const { out, workers, abort, upstream, tokenBudget, followUps } = options;
  await checkUpstream(upstream);
  if (jobs.some(({ station }) => station.harness().adapter.root === resolve(out))) {
    throw new Error(`${out} is the harness's own folder, where the agent could read the traces; choose another`);
  }
  const hidden = [resolve(out), ...new Set(jobs.map(({ task }) => task.file)), ...(options.hidden ?? [])];

  const work = async (job: TaskJob): Promise<TaskResult | undefined> => {
    const { task, level, station, attempt } = job;
    const traceFile = traceFileOf(out, assignmentId(job), station.identity.name, attempt);
    const doneFile = traceFile.replace(/\.jsonl$/, ".done");
    const mark = `${JSON.stringify({ format: 1, digest: digestOf(job, options) })}\n`;
    const finished = finishedResult(traceFile, doneFile, mark);
    if (finished) {
      options.onResult?.(finished, true);
      return finished;
    }
    options.onStart?.(job);
    if (existsSync(doneFile) && existsSync(traceFile)) setAside(traceFile);
    rmSync(doneFile, { force: true });
    const trace = await runTask(task, level, station, { upstream, tokenBudget, followUps, hidden, traceFile, abort });
    const result = taskResultOf(trace, traceFile);
    if (result.label) replaceFile(doneFile, mark);
    else if (abort?.aborted) return undefined;
    options.onResult?.(result, false);
    return result;
  };
  return (await inPool(jobs, work, { workers, abort })).flatMap((result) => result ?? []);
}
