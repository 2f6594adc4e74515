import { isDeepStrictEqual } from "node:util";
import { errorOf, type Turn } from "standin/case";
import { tidied } from "./generate.ts";
import { callsIn, ORDINARY_FILE, type Plan, type RunPlan, withCalls } from "./plan.ts";

// fast-check can shrink only what it drew itself, and most plans come from a corpus or a given case.

function* shorter<Item>(items: Item[]): Generator<Item[]> {
  for (let size = items.length; size >= 1; size >>= 1) {
    for (let at = items.length - size; at >= 0; at -= size) yield items.toSpliced(at, size);
  }
}

function* simplerTurns(turn: Turn): Generator<Turn | undefined> {
  const error = errorOf(turn);
  if (error) return yield { error: error.kind };
  const calls = callsIn(turn);
  for (const key of ["fault", "framing", "think", "say"] as const)
    if (turn[key]) yield withCalls({ ...turn, [key]: undefined }, calls);
  for (const fewer of shorter(calls)) yield withCalls(turn, fewer);
  for (const [index, { mangle, id, ...call }] of calls.entries()) {
    if (mangle || id !== undefined) yield withCalls(turn, calls.with(index, call));
    const { edit, shell } = call;
    if (edit)
      yield withCalls(
        turn,
        calls.with(index, { ...calls[index], edit: { ...edit, new: edit.new.split(/\s/)[0] ?? "" } }),
      );
    if (shell) yield withCalls(turn, calls.with(index, { ...calls[index], shell: shell.replace(/; exit \d+$/, "") }));
  }
}

function* simplerRuns(run: RunPlan): Generator<RunPlan> {
  const { turns, interruption, damage } = run;
  if (interruption) yield { ...run, interruption: undefined };
  if (damage) yield { ...run, damage: undefined };
  for (const fewer of shorter(turns)) yield { ...run, turns: fewer };
  for (const [index, turn] of turns.entries()) {
    for (const simpler of simplerTurns(turn)) if (simpler) yield { ...run, turns: turns.with(index, simpler) };
    if (turn.calls && !turn.fault) yield { ...run, turns: turns.toSpliced(index, 1, ...callsIn(turn)) };
  }
}

function* candidates(plan: Plan): Generator<Plan> {
  const { runs, files } = plan;
  // The first run of a given case has its prompt.
  for (const fewer of shorter(runs))
    if (fewer.length > 0 && (!plan.origin || fewer[0] === runs[0])) yield { ...plan, runs: fewer };
  for (const [index, run] of runs.entries())
    for (const simpler of simplerRuns(run)) yield { ...plan, runs: runs.with(index, simpler) };
  // The checks that a given case keeps rest on its files.
  if (plan.origin) return;
  for (const [path, fixture] of Object.entries(files)) {
    const { [path]: _dropped, ...others } = files;
    yield { ...plan, files: others };
    if (fixture !== ORDINARY_FILE) yield { ...plan, files: { ...files, [path]: ORDINARY_FILE } };
  }
}

export interface Shrinking {
  /** Whether the plan still fails the same check. */
  stillFails(plan: Plan): Promise<boolean>;
  /** How many plans may be tried. */
  budget: number;
  /** How many to try at once. The outcome does not depend on it. */
  workers: number;
  onProgress(plan: Plan): void;
}

/** Takes the first simpler plan that still fails, again and again, until none does or the budget is spent. */
export async function shrink(start: Plan, { stillFails, budget, workers, onProgress }: Shrinking): Promise<Plan> {
  const passed = new Set<string>();
  let best = start;
  let left = budget;
  for (;;) {
    const open = [...candidates(best)]
      .map(tidied)
      .filter((plan) => !isDeepStrictEqual(plan, best) && !passed.has(JSON.stringify(plan)));
    let found: Plan | undefined;
    for (let at = 0; !found && at < open.length && left > 0; at += workers) {
      const batch = open.slice(at, at + Math.min(workers, left));
      const hit = (await Promise.all(batch.map(stillFails))).indexOf(true);
      for (const plan of batch.slice(0, hit < 0 ? undefined : hit)) passed.add(JSON.stringify(plan));
      left -= hit < 0 ? batch.length : hit + 1;
      found = batch[hit];
    }
    if (!found) return best;
    best = found;
    onProgress(best);
  }
}
