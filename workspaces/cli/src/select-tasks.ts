import { holdsTasks, loadTasks, SHIPPED_TASKS, type Task } from "standin/benchmark";
import { UsageError } from "./exit.ts";

export function selectTasks(given: readonly string[], grep?: RegExp): Task[] {
  const paths = given.length > 0 ? given : [holdsTasks("tasks") ? "tasks" : SHIPPED_TASKS];
  const tasks = loadTasks(paths);
  if (tasks.length === 0) throw new UsageError(`there are no tasks (.yaml files) in ${paths.join(", ")}`);
  const selected = tasks.filter(({ id, title, tags }) => !grep || [id, title, ...tags].some((text) => grep.test(text)));
  if (selected.length === 0) throw new UsageError(`none of the ${tasks.length} tasks matches ${grep}`);
  return selected;
}
