import { posix } from "node:path";
import { eventsOf, type FileChange, type FileState, type Recorded } from "standin/trace";

export function modeOf(mode: string): number {
  return Number.parseInt(mode, 8);
}

export function contentOf(state: FileState | null | undefined): Buffer | undefined {
  return state?.content === undefined ? undefined : Buffer.from(state.content, "base64");
}

/** How two states of one path differ, as far as the trace shows. */
export function changeBetween(before?: FileState | null, after?: FileState | null): string | undefined {
  if (!before) return after ? "was created" : undefined;
  if (!after) return "was deleted";
  if (before.kind !== after.kind) return `changed from a ${before.kind} to a ${after.kind}`;
  if (before.target !== after.target) return `now links to ${after.target}, not ${before.target}`;
  const hashesDiffer = before.hash !== undefined && after.hash !== undefined && before.hash !== after.hash;
  if (hashesDiffer || (after.kind !== "directory" && before.size !== after.size)) return "has different content";
  if (modeOf(before.mode) !== modeOf(after.mode)) return `changed its mode from ${before.mode} to ${after.mode}`;
  return before.hash !== undefined && after.kind === "symlink" && !after.hash ? "no longer leads to a file" : undefined;
}

/** What the harness changed over a run, by path. A change that was undone is none. */
export function netChanges(run: { events: Recorded[] }): FileChange[] {
  const net = new Map<string, FileChange>();
  for (const { cause, changes } of eventsOf(run, "files")) {
    if (cause !== "harness") continue;
    for (const change of changes) net.set(change.path, { ...(net.get(change.path) ?? change), after: change.after });
  }
  return [...net.values()]
    .filter(({ before, after }) => changeBetween(before, after) !== undefined)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** A path from a case, as `files` events spell it. */
export function tracedPath(written: string, workspace: string): string {
  const absolute = posix.resolve(workspace, written);
  return absolute.startsWith(`${workspace}/`) ? absolute.slice(workspace.length + 1) : absolute;
}
