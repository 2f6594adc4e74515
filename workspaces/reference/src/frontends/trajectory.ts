import { appendFileSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import type { Audience } from "../agent/events.ts";
import { messageOf, UsageError } from "../errors.ts";

/** The same audience, with every event also appended to the file at `path`. */
export function withTrajectory(audience: Audience, path: string | undefined): Audience {
  if (path === undefined) return audience;
  const file = openLog(path);
  return {
    approve: audience.approve,
    emit(event) {
      appendFileSync(file, `${JSON.stringify(event)}\n`);
      audience.emit(event);
    },
  };
}

function openLog(path: string): number {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, "a");
  } catch (error) {
    throw new UsageError(`cannot write the trajectory to ${path}: ${messageOf(error)}`);
  }
}
