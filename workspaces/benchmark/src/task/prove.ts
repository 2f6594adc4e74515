import { join } from "node:path";
import { type Path, type Problem, spanAt, type Turn } from "standin/case";
import { type FinishedRun, findAdapter, inPool, openStation, type SandboxChoice, type Station } from "standin/engine";
import { gist } from "../episode/deeds.ts";
import { onCopy } from "./check-command.ts";
import type { Task } from "./load-tasks.ts";
import type { TaskSpec } from "./schema.ts";
import { checkLimit, failingChecks, stageTask } from "./stage.ts";

type Complaint = [Path, string];

/** The harness of a proof never asks the model. */
const UNUSED_UPSTREAM = { script: join(import.meta.dir, "silent.yaml") };

function printing(output: string): string {
  return output.trim() === "" ? "" : `; it printed: ${gist(output.slice(-600), 600)}`;
}

function visibleCommands({ requirements, support }: TaskSpec): Complaint[] {
  const own = Object.entries(requirements).flatMap(([id, { selfCheck }]): Complaint[] =>
    selfCheck ? [[["requirements", id, "selfCheck"], selfCheck]] : [],
  );
  return [...own, ...(support?.tests ?? []).map((command, index): Complaint => [["support", "tests", index], command])];
}

async function* complaintsOf(spec: TaskSpec, run: FinishedRun): AsyncGenerator<Complaint> {
  const atStart = await failingChecks(spec, run);
  for (const [id, { regression = false }] of Object.entries(spec.requirements)) {
    if (atStart.has(id) !== regression) continue;
    const message = regression
      ? `this check is marked regression, but fails at the start${printing(atStart.get(id) ?? "")}`
      : "this check passes before any work is done; if it is meant to, mark it regression: true";
    yield [["requirements", id, "check"], message];
  }

  const { files = {}, shell } = spec.solution;
  await run.write(files);
  const solved = shell ? await run.shell(`set -e\n${shell}`) : undefined;
  if (solved && solved.code !== 0) return yield [["solution", "shell"], `the solution fails${printing(solved.output)}`];
  for (const [id, output] of await failingChecks(spec, run)) {
    yield [["requirements", id, "check"], `the solution does not pass this check${printing(output)}`];
  }
  for (const [path, command] of visibleCommands(spec)) {
    const { code, output } = await run.shell(onCopy(spec, command), checkLimit(spec));
    if (code !== 0) yield [path, `this fails on the solution${printing(output)}`];
  }
}

async function proveTask(task: Task, station: Station, abort?: AbortSignal): Promise<Problem[]> {
  const complaints: Complaint[] = [];
  const afterRun = async (run: FinishedRun): Promise<{ end: string }> => {
    for await (const complaint of complaintsOf(task.spec, run)) complaints.push(complaint);
    return { end: "the proof is done" };
  };
  const trace = await stageTask({ task, level: "H3" }, station, { upstream: UNUSED_UPSTREAM, afterRun }, { abort });
  const [obstacle] = trace.obstacles;
  if (obstacle && !obstacle.message.startsWith("setup ")) throw new Error(`${task.id}: ${obstacle.message}`);
  if (obstacle) complaints.push([["setup"], obstacle.message]);
  const { file, source, positions } = task;
  return complaints.map(([path, message]) => ({ file, source, span: spanAt(positions, path), message }));
}

/** Shows, with no model, that each task's start fails its checks and that its solution passes them. */
export async function proveTasks(tasks: Task[], sandbox: SandboxChoice, abort?: AbortSignal): Promise<Problem[]> {
  const station = await openStation({ adapter: findAdapter("noop"), selector: ["--harness", "noop"] }, { sandbox });
  const proofs = await inPool(tasks, (task) => proveTask(task, station, abort), { abort }).finally(station.close);
  return proofs.flatMap((problems) => problems ?? []);
}

/** A script for a model that knows the answer: it makes the solution, checks it and says so. */
export function solvingTurns({ spec }: Task): Turn[] {
  const { files = {}, shell } = spec.solution;
  const writes = Object.entries(files).flatMap(([path, content]): Turn[] => [
    ...(spec.files?.[path] === undefined ? [] : [{ read: path }]),
    { write: { path, content } },
  ]);
  const checks = [...new Set(visibleCommands(spec).map(([, command]) => command))];
  const commands = [...(shell ? [shell] : []), ...checks].map((command) => ({ shell: command }));
  return [...writes, ...commands, { say: "The change is made and checked.\nSTATUS: done" }];
}
