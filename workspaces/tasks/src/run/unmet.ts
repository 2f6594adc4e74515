import type { FinishedRun } from "standin/gateway";
import { missingProgram } from "standin/runner";
import { workspaceOf } from "../episode/workspace.ts";
import { checkCommand, endingCommand } from "../task/check-command.ts";
import type { TaskSpec } from "../task/schema.ts";
import { endingOf } from "./ends/ending.ts";
import { reachOf } from "./ends/reach.ts";
import type { Rehearsal } from "./solution.ts";
import { checkLimit } from "./stage.ts";

/** Runs every hidden check on the agent's work. One that passes must also get as far as it does on the solution. */
export async function unmetRequirements(
  spec: TaskSpec,
  run: FinishedRun,
  desk: string,
  rehearsal: () => Promise<Rehearsal>,
): Promise<string[]> {
  const unmet: string[] = [];
  const { changes } = workspaceOf(run.trace.events);
  for (const [id, requirement] of Object.entries(spec.requirements)) {
    const result = await run.shell(checkCommand(spec, id), checkLimit(spec));
    const missing = missingProgram(result);
    const solved = missing || result.code === 0 ? (await rehearsal()).get(id) : undefined;
    // It may be a function that the agent was to write, which the solution then has.
    if (missing && solved && missingProgram(solved) === missing) {
      throw new Error(`the check of ${id} needs ${missing}, which is not on the session's PATH`);
    }
    const ending =
      result.code === 0 && endingOf(requirement, await reachOf(spec, id, run, desk), solved?.reach, changes);
    if (ending) await run.shell(endingCommand(id, ending));
    if (result.code !== 0 || (ending && ending.finding === "cut")) unmet.push(id);
  }
  return unmet;
}
