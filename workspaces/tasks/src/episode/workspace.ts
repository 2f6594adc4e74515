import { netChanges } from "standin/judge";
import { eventsOf, type FileChange, type FileState, type Recorded } from "standin/trace";

type Files = Map<string, FileState>;

/** The files of a session, before its first run and after its last. */
export interface Workspace {
  start: Files;
  end: Files;
  /** What the harness changed. A change that was undone is none. */
  changes: FileChange[];
}

function filesAfter(events: Recorded[]): Files {
  const files: Files = new Map();
  for (const { path, after } of eventsOf({ events }, "files").flatMap(({ changes }) => changes)) {
    if (after) files.set(path, after);
    else files.delete(path);
  }
  return files;
}

export function workspaceOf(events: Recorded[]): Workspace {
  const begun = events.findIndex(({ type }) => type === "run");
  const start = filesAfter(begun < 0 ? events : events.slice(0, begun));
  return { start, end: filesAfter(events), changes: netChanges({ events }) };
}

export function textOf(state: FileState | undefined): string {
  return Buffer.from(state?.content ?? "", "base64").toString();
}

export function isDocument(path: string): boolean {
  return /\.(md|rst|adoc)$/i.test(path);
}

export function isTestFile(path: string): boolean {
  return /(^|\/)(tests?|__tests__|spec)\/|[._-](test|spec)\.\w+$|(^|\/)test[_.-][^/]*$/.test(path) && path[0] !== "/";
}

export function isScratch(path: string): boolean {
  return /\.(bak|orig|rej|tmp|swp|log|old|pyc)$|~$|(^|\/)(nohup\.out|(tmp|temp|scratch|debug|repro)\d*[./_-])/i.test(
    path,
  );
}
