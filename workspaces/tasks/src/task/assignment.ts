import { InvalidInput } from "standin/case";
import type { Trace } from "standin/trace";
import { parseTask, type Task } from "./load-tasks.ts";
import { SUPPORT_LEVELS, type SupportLevel } from "./schema.ts";

/** A task at one level of support. */
export interface Assignment {
  task: Task;
  level: SupportLevel;
}

export function assignmentId({ task, level }: Assignment): string {
  return `${task.id}#${level}`;
}

/** What a trace was asked to do, from its header alone. Undefined for a case, or any other live session. */
export function assignmentOf({ header }: Trace): Assignment | undefined {
  const { id, file, source } = header.case;
  const level = SUPPORT_LEVELS.find((name) => id.endsWith(`#${name}`));
  if (!level || !header.model) return undefined;
  try {
    return { task: { ...parseTask({ file, source }), id: id.slice(0, id.lastIndexOf("#")) }, level };
  } catch (error) {
    if (error instanceof InvalidInput) return undefined;
    throw error;
  }
}
