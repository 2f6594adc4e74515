export { attendTask } from "./attend.ts";
export { holdsTasks, isTaskFile, loadTasks, SHIPPED_TASKS, type Task } from "./load-tasks.ts";
export { proveTasks } from "./prove.ts";
export { runTask } from "./run-task.ts";
export { runTasks, type TaskJob } from "./run-tasks.ts";
export { RESPONSIBILITIES, type SupportLevel, taskSchema } from "./schema.ts";
export type { TaskResult } from "./task-result.ts";
