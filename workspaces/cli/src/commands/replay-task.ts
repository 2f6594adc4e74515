import { attendTask, runTask, type SupportLevel, type Task } from "standin/benchmark";
import type { Station } from "standin/engine";
import type { Trace } from "standin/trace";
import type { Entry, Host } from "standin/tui";
import { UsageError } from "../exit.ts";
import { selectTasks } from "../select-tasks.ts";
import { requireUpstream, type UpstreamFlags, upstreamFrom } from "../upstream-options.ts";

export interface TaskFlags extends UpstreamFlags {
  level?: SupportLevel[];
}

/** A task for `replay`: attended on the screen, or played through as text. */
export interface LiveTask {
  entry: Entry;
  start: NonNullable<Host["startTask"]>;
  play(station: Station, abort: AbortSignal): Promise<Trace>;
}

export async function openTask(file: string, selector: string[], flags: TaskFlags): Promise<LiveTask> {
  const [level = "H0", ...others] = flags.level ?? [];
  if (others.length > 0) throw new UsageError("replay takes one level");
  const load = (): Task => selectTasks([file])[0] as Task;
  const task = load();
  const model = { upstream: await upstreamFrom(flags), tokenBudget: flags.tokenBudget };
  await requireUpstream(model.upstream);
  return {
    entry: { case: `${task.id}#${level}`, level: "must", file: task.file, harness: "", selector },
    start: (station, options) => attendTask({ task: load(), level }, station, { ...model, ...options }),
    play: (station, abort) => runTask(task, level, station, { ...model, abort }),
  };
}
