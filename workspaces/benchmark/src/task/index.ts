export { attendTask } from "./attend.ts";
export { holdsTasks, isTaskFile, loadTasks, SHIPPED_TASKS, type Task } from "./load-tasks.ts";
export { proveTasks, solvingTurns } from "./prove.ts";
export { runTask, type TaskOptions } from "./run-task.ts";
export { runTasks, type TaskJob, type TaskSetOptions } from "./run-tasks.ts";
export { RESPONSIBILITIES, SUPPORT_LEVELS, type SupportLevel, taskSchema } from "./schema.ts";
export { type TaskResult, taskResultOf } from "./task-result.ts";
