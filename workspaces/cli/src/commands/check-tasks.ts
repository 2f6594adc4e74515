import { proveTasks } from "standin/benchmark";
import { InvalidInput } from "standin/case";
import type { SandboxChoice } from "standin/engine";
import { plural } from "standin/report";
import { EXIT } from "../exit.ts";
import { selectTasks } from "../select-tasks.ts";
import { interruption, print } from "../terminal.ts";

export async function checkTasks(paths: string[], sandbox: SandboxChoice): Promise<number> {
  const tasks = selectTasks(paths);
  const abort = interruption();
  const problems = await proveTasks(tasks, sandbox, abort).catch((error: unknown) =>
    abort.aborted ? [] : Promise.reject(error),
  );
  if (abort.aborted) return EXIT.interrupted;
  if (problems.length > 0) throw new InvalidInput(problems);
  print(`${plural(tasks.length, "task")}, no problems: each start fails, and each solution passes\n`);
  return EXIT.held;
}
