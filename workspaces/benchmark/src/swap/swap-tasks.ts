import { join } from "node:path";
import type { Station } from "standin/engine";
import { requireSandbox } from "standin/gateway";
import { type Assignment, assignmentId, isUnproved, runTasks, type TaskResult } from "standin/tasks";
import type { Setting } from "../setting.ts";
import type { ModelExecutor } from "./executor.ts";
import type { Outcome, Trial } from "./trial.ts";

function outcomeOf(episodes: TaskResult[]): Outcome {
  const sum = (figure: (episode: TaskResult) => number): number =>
    episodes.reduce((total, it) => total + figure(it), 0);
  const unjudged = episodes.find(({ label }) => label === null);
  const telling = unjudged ?? episodes.find(({ passed }) => !passed) ?? episodes[0];
  const [cause] = telling?.passed ? [] : (telling?.attribution ?? []);
  const passes = sum(({ passed }) => Number(passed));
  const summary = episodes.length > 1 ? `${passes} of ${episodes.length} passed` : telling?.label;
  const message = telling?.error ?? cause?.observed;
  return {
    verdict: (!unjudged && summary) || "error",
    passed: unjudged ? null : passes / episodes.length,
    tokens: sum(({ tokens }) => tokens.input + tokens.output),
    estimated: episodes.some(({ tokens }) => tokens.estimated),
    calls: sum(({ calls }) => calls),
    duplicateCalls: sum(({ duplicateCalls }) => duplicateCalls),
    unproved: episodes.filter(isUnproved).length || undefined,
    trace: telling?.trace ?? "",
    failure: message ? { message, step: cause?.step } : undefined,
  };
}

/** No follow-up is sent: help would hide what a harness lacks. Finished episodes in the folder are kept. */
export async function swapTasks(
  assignments: Assignment[],
  executors: ModelExecutor[],
  stations: Station[],
  { folder, abort, say }: Setting,
  { repeat = 1, tokenBudget, jobs: workers }: { repeat?: number; tokenBudget?: number; jobs?: number },
): Promise<Trial[]> {
  const upstreams = executors.map(({ upstream }) => upstream);
  requireSandbox(stations, upstreams, say);
  const pairs = stations.flatMap((station) => assignments.map((assignment) => ({ ...assignment, station })));
  const jobs = pairs.flatMap((pair) => Array.from({ length: repeat }, (_, index) => ({ ...pair, attempt: index + 1 })));
  const trials: Trial[] = [];
  let done = 0;
  for (const { name: executor, upstream } of executors) {
    const onResult = ({ task, level, harness, label }: TaskResult, kept: boolean): void => {
      const count = `[${++done}/${jobs.length * executors.length}]`;
      say(`${count} ${task}#${level}  ${harness} under ${executor}  ${label ?? "error"}${kept ? "  (kept)" : ""}`);
    };
    const results: TaskResult[] = abort?.aborted
      ? []
      : await runTasks(jobs, {
          upstream,
          tokenBudget,
          workers,
          abort,
          followUps: false,
          out: join(folder, "episodes", executor),
          // Another executor's traces hold the hidden checks too.
          hidden: [folder],
          onResult,
        });
    for (const pair of pairs) {
      const harness = pair.station.identity.name;
      const episodes = results.filter(
        (it) => it.harness === harness && it.task === pair.task.id && it.level === pair.level,
      );
      const outcome = episodes.length === repeat ? outcomeOf(episodes) : undefined;
      trials.push({ harness, executor, id: assignmentId(pair), scored: true, outcome });
    }
  }
  return trials;
}
