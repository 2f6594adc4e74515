import { basename, dirname, join } from "node:path";
import type { FileState } from "standin/trace";
import { lstatOrNothing, realPathInside, stateOf, withAccess } from "./file-state.ts";

const KEPT_WHEN_OBSERVED = 64 * 1024 * 1024;

/** A link is followed only as far as it stays within the session's folders. */
function stateAt(asked: string, session: string, idle: boolean): FileState | null {
  const parent = dirname(asked) === session ? session : realPathInside(dirname(asked), session);
  const path = parent && join(parent, basename(asked));
  const stats = path ? lstatOrNothing(path) : undefined;
  if (!path || !stats) return null;
  if (!idle && !(stats.mode & 0o400)) return { kind: "file", mode: "000", size: stats.size };
  const state = stateOf(path, stats, KEPT_WHEN_OBSERVED, idle);
  const target = state.kind === "symlink" ? realPathInside(path, session) : undefined;
  const targetStats = target ? lstatOrNothing(target) : undefined;
  if (!target || !targetStats) return state;
  const { size, hash, content } = stateOf(target, targetStats, KEPT_WHEN_OBSERVED, idle);
  return { ...state, size, hash, content };
}

function withAccessDownTo<Value>(folder: string, session: string, read: () => Value): Value {
  if (!folder.startsWith(`${session}/`)) return read();
  return withAccessDownTo(dirname(folder), session, () => {
    const real = realPathInside(folder, session);
    const stats = real ? lstatOrNothing(real) : undefined;
    return real && stats?.isDirectory() ? withAccess(real, stats, read) : read();
  });
}

/** A file in a locked folder must not be taken for a missing one. */
export function observe(asked: string, session: string, idle: boolean): FileState | null {
  const read = (): FileState | null => stateAt(asked, session, idle);
  return idle ? withAccessDownTo(dirname(asked), session, read) : read();
}
