import { UsageError } from "standin/case";
import type { Station } from "standin/engine";
import { casePaths, selectCases } from "standin/engine";
import { isScripted, requireSandbox, requireUpstream } from "standin/gateway";
import { plural } from "standin/judge";
import { table } from "standin/report";
import type { SupportLevel, TaskResult } from "standin/tasks";
import { selectTasks } from "standin/tasks";
import type { Setting } from "../setting.ts";
import {
  type Executor,
  findExecutor,
  isProfile,
  type ModelExecutor,
  PLAIN,
  type Profile,
  shippedExecutorNames,
} from "./executor.ts";
import { type HabitUse, habitUsesOf } from "./habit-uses.ts";
import { castingOf, swapCases } from "./swap-cases.ts";
import type { SwapReport } from "./swap-page.ts";
import { swapTasks } from "./swap-tasks.ts";
import type { Trial } from "./trial.ts";

export interface SwapOptions {
  queue?: string;
  executor?: string[];
  grep?: RegExp;
  repeat?: number;
  level?: SupportLevel[];
  tokenBudget?: number;
  jobs?: number;
}

interface SwapPlan extends Pick<SwapReport, "on" | "size" | "executors" | "habits"> {
  listing: string;
  /** Refuses an executor that cannot be used. */
  check?(): Promise<void>;
  run(stations: Station[], setting: Setting): Promise<Trial[]>;
}

function selectExecutors(given = shippedExecutorNames()): Executor[] {
  const executors = given.map(findExecutor);
  const [first, second] = executors;
  if (first && !second && isProfile(first) && first.name !== PLAIN) return [findExecutor(PLAIN), first];
  if (!second) throw new UsageError("a swap needs two executors; give --executor again");
  for (const [name, namesakes] of Map.groupBy(executors, ({ name }) => name))
    if (namesakes.length > 1) throw new UsageError(`two executors are named "${name}"; give one of them another name`);
  return executors;
}

function habitText({ habit, value, applied, leftOut }: HabitUse): string {
  const reasons = Object.entries(leftOut).sort(([, a], [, b]) => b.length - a.length);
  const rows = reasons.map(([reason, ids]) => [String(ids.length), `left out: the case ${reason}`]);
  return `  ${habit}: ${value}\n${table([[String(applied.length), "applied"], ...rows], "    ")}`;
}

function planOnCases(paths: string[], profiles: Profile[], options: SwapOptions): SwapPlan {
  if (options.level ?? options.tokenBudget)
    throw new UsageError("--level and --token-budget are for models, not profiles");
  const cases = selectCases(casePaths(paths), options.grep);
  const castings = profiles.map((profile) => castingOf(cases, profile));
  const habits = castings.flatMap(habitUsesOf);
  const describe = ({ name, description = "" }: Profile): string =>
    table([[name, description]]) +
    habits
      .filter(({ executor }) => executor === name)
      .map(habitText)
      .join("");
  return {
    on: "cases",
    size: cases.length,
    executors: profiles,
    habits,
    listing: profiles.map(describe).join("\n"),
    async run(stations, { folder, abort, say, startProgress }) {
      const trials = await swapCases(castings, stations, {
        folder,
        abort,
        repeat: options.repeat ?? 1,
        workers: options.jobs,
        startProgress(total, kept) {
          say(
            `${plural(profiles.length, "executor")} on ${plural(cases.length, "case")}: ${kept} done, ${total} to run`,
          );
          return startProgress(total);
        },
      });
      if (trials.every(({ outcome }) => outcome?.verdict === "unsupported"))
        throw new UsageError("every case is unsupported, so there is nothing to compare");
      return trials;
    },
  };
}

function planOnTasks(paths: string[], models: ModelExecutor[], options: SwapOptions): SwapPlan {
  const { level: levels = ["H0"], repeat = 1, tokenBudget } = options;
  if (options.queue) throw new UsageError("--queue is for profiles: a model's key stays on this machine");
  const assignments = selectTasks(paths, options.grep).flatMap((task) => levels.map((level) => ({ task, level })));
  const listing = table(
    models.map(({ name, upstream }) => [
      name,
      isScripted(upstream) ? upstream.script : `${upstream.model} at ${upstream.url}`,
    ]),
  );
  return {
    on: "tasks",
    size: assignments.length,
    executors: models,
    habits: [],
    listing,
    async check() {
      for (const { name, upstream } of models) {
        await requireUpstream(upstream).catch((error: unknown) => {
          throw error instanceof UsageError ? new UsageError(`executor ${name}: ${error.message}`) : error;
        });
      }
    },
    async run(stations, { folder, abort, say }) {
      requireSandbox(
        stations,
        models.map(({ upstream }) => upstream),
        say,
      );
      const total = assignments.length * stations.length * models.length * repeat;
      let done = 0;
      const onResult = ({ task, level, harness, label }: TaskResult, executor: string, kept: boolean): void =>
        say(
          `[${++done}/${total}] ${task}#${level}  ${harness} under ${executor}  ${label ?? "error"}${kept ? "  (kept)" : ""}`,
        );
      return swapTasks(assignments, models, stations, {
        folder,
        repeat,
        tokenBudget,
        abort,
        onResult,
        workers: options.jobs,
      });
    },
  };
}

export function planSwap(paths: string[], options: SwapOptions): SwapPlan {
  const executors = selectExecutors(options.executor);
  const models = executors.filter((executor): executor is ModelExecutor => !isProfile(executor));
  if (models.length === 0) return planOnCases(paths, executors.filter(isProfile), options);
  if (models.length === executors.length) return planOnTasks(paths, models, options);
  throw new UsageError("profiles play cases and models solve tasks, so one swap cannot hold both");
}
