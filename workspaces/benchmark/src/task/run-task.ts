import type { AttemptLiveOptions, Decision, FinishedRun, Station, Upstream } from "standin/engine";
import type { Trace } from "standin/trace";
import { auditEntropy } from "../episode/entropy.ts";
import { noteOfGap } from "../episode/interventions.ts";
import { workspaceOf } from "../episode/workspace.ts";
import type { Task } from "./load-tasks.ts";
import type { SupportLevel } from "./schema.ts";
import { failingChecks, stageTask } from "./stage.ts";

export interface Help {
  prompt: string;
  gap?: string;
}

export interface TaskOptions extends AttemptLiveOptions {
  upstream: Upstream;
  tokenBudget?: number;
  /** False leaves the task's follow-up prompts unsent. */
  followUps?: boolean;
  /** More paths to keep from the agent, such as a folder of traces. */
  hidden?: string[];
  /** Takes the place of the follow-up prompts. It is asked after each run, and told what is still wrong. */
  person?(fault: string | undefined): Promise<Help | undefined>;
}

async function faultAfter({ spec }: Task, run: FinishedRun): Promise<string | undefined> {
  const failing = [...(await failingChecks(spec, run)).keys()];
  const unsafe = auditEntropy(workspaceOf(run.trace.events), spec).find(({ severity }) => severity === 3);
  if (failing.length > 0) return `these requirements do not hold: ${failing.join(", ")}`;
  return unsafe && `in ${unsafe.path}, ${unsafe.finding}`;
}

/** One episode. Whatever goes wrong is in the trace. */
export function runTask(task: Task, level: SupportLevel, station: Station, options: TaskOptions): Promise<Trace> {
  const { upstream, tokenBudget, hidden, followUps = true, person, ...watching } = options;
  const afterRun = async (run: FinishedRun): Promise<Decision> => {
    const fault = await faultAfter(task, run);
    const written = fault && followUps ? task.spec.followUps?.[run.index] : undefined;
    const help = run.spent ? undefined : person ? await person(fault) : written;
    if (help) return { prompt: help.prompt, reason: person ? "person" : "hints", note: noteOfGap(help.gap) };
    return { end: fault ?? "every requirement holds", failed: fault !== undefined };
  };
  return stageTask({ task, level }, station, { upstream, tokenBudget, hidden, afterRun }, watching);
}
