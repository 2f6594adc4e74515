import { existsSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type AttemptLiveOptions, attemptLive, type FinishedRun, type LiveOrder, type Station } from "standin/engine";
import type { Trace } from "standin/trace";
import { type Assignment, assignmentId } from "../episode/assignment.ts";
import { withScratch } from "../scratch.ts";
import { checkCommand, checkSeconds } from "./check-command.ts";
import { SHIPPED_TASKS } from "./load-tasks.ts";
import type { TaskSpec } from "./schema.ts";
import { promptAt, supportAt } from "./support.ts";

const DEFAULT_TIMEOUT = "10m";
/** For copying the workspace, on top of a check's own time. */
const SPARE_SECONDS = 60;
/** With fixed dates, the repository has the same commits in every run. */
const FIRST_COMMIT = `set -e
export GIT_AUTHOR_DATE=2020-01-01T12:00:00Z GIT_COMMITTER_DATE=2020-01-01T12:00:00Z
git add -A; git commit -q --allow-empty -m Start`;

type Staging = Pick<LiveOrder, "upstream" | "tokenBudget" | "afterRun" | "hidden">;

export function repositoriesAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [join(folder, ".git"), ...repositoriesAbove(folder)].filter(existsSync);
}

/** A task is a live session. Its file, and whatever else holds its checks, is out of the agent's sight. */
export async function stageTask(
  assignment: Assignment,
  station: Station,
  { hidden = [], ...staging }: Staging,
  options: AttemptLiveOptions = {},
): Promise<Trace> {
  const { task, level } = assignment;
  const { spec, title, file, source } = task;
  const support = Object.fromEntries(supportAt(spec, level).map(({ path, text }) => [path, text]));
  // Our own Bun may have another name, and its folder may hold anything.
  return withScratch((bin) => {
    symlinkSync(process.execPath, join(bin, "bun"));
    const order: LiveOrder = {
      ...staging,
      id: assignmentId(assignment),
      title,
      file,
      source,
      prompt: promptAt(spec, level),
      spec: {
        files: { ...spec.files, ...support },
        setup: `${FIRST_COMMIT}\n${spec.setup ?? ""}`,
        settings: spec.settings,
      },
      mounts: [process.execPath],
      binFolders: [bin],
      hidden: [file, SHIPPED_TASKS, resolve(".standin"), ...repositoriesAbove(file), ...hidden],
      timeout: spec.timeout ?? DEFAULT_TIMEOUT,
    };
    return attemptLive(order, station, options);
  });
}

export function checkLimit(spec: TaskSpec): { timeout: string } {
  return { timeout: `${checkSeconds(spec) + SPARE_SECONDS}s` };
}

/** Runs every hidden check, and gives what each of the failing ones printed. */
export async function failingChecks(spec: TaskSpec, run: FinishedRun): Promise<Map<string, string>> {
  const failing = new Map<string, string>();
  for (const id of Object.keys(spec.requirements)) {
    const { code, output } = await run.shell(checkCommand(spec, id), checkLimit(spec));
    if (code !== 0) failing.set(id, output);
  }
  return failing;
}
