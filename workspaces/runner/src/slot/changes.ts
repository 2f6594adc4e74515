import { readdirSync, type Stats } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { FileChange, FileState, Folders } from "standin/trace";
import { lstatOrNothing, realPathInside, stateOf, withAccess } from "./file-state.ts";

const KEPT_IN_CHANGES = 1024 * 1024;
/** All of a scan crosses the seam as one line, however many files a harness has made. */
const KEPT_IN_ONE_SCAN = 32 * 1024 * 1024;
const KEPT_WHEN_OBSERVED = 64 * 1024 * 1024;
/** File times tick coarsely, so a file written this shortly before a scan may change again and keep its times. */
const CLOCK_TICK_MS = 50;

interface Seen {
  state: FileState;
  /** Missing while the times cannot be trusted. */
  stamp?: string;
}

function differs(a: FileState, b: FileState): boolean {
  return a.kind !== b.kind || a.mode !== b.mode || a.size !== b.size || a.hash !== b.hash || a.target !== b.target;
}

/** Returns a function that tells what changed since it was last called. `idle` says that no harness is running. */
export function trackChanges({ workspace, outside }: Folders): (idle: boolean) => FileChange[] {
  let known = new Map<string, Seen>();

  return (idle) => {
    const current = new Map<string, Seen>();
    const trustedBefore = Date.now() - CLOCK_TICK_MS;
    let room = KEPT_IN_ONE_SCAN;

    // Paths are bytes, as a name need not be UTF-8.
    const look = (path: Buffer, name: string, stats: Stats): void => {
      if (stats.isDirectory()) {
        const walk = (): void => {
          for (const child of readdirSync(path, "buffer").map((bytes) => Buffer.from(bytes))) {
            const inside = Buffer.concat([path, Buffer.from("/"), child]);
            if (`${child}` !== ".git") visit(inside, name ? `${name}/${child}` : `${child}`);
          }
        };
        if (idle) withAccess(path, stats, walk);
        else walk();
        return;
      }
      const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
      const before = known.get(name);
      if (before?.stamp === stamp) current.set(name, before);
      else {
        const state = stateOf(path, stats, Math.min(KEPT_IN_CHANGES, room), idle);
        if (state.content) room -= state.size;
        current.set(name, { state, stamp: stats.ctimeMs < trustedBefore ? stamp : undefined });
      }
    };
    const visit = (path: Buffer, name: string): void => {
      const stats = lstatOrNothing(path);
      try {
        if (stats) look(path, name, stats);
      } catch {
        // Locked or moving under a running harness: it stands as last seen until a scan can read it.
        for (const [seen, entry] of known) if (seen === name || seen.startsWith(`${name}/`)) current.set(seen, entry);
      }
    };
    visit(Buffer.from(workspace), "");
    visit(Buffer.from(outside), outside);

    const changes = [...new Set([...known.keys(), ...current.keys()])].flatMap((path): FileChange[] => {
      const [before, after] = [known.get(path)?.state, current.get(path)?.state];
      return before && after && !differs(before, after) ? [] : [{ path, before, after }];
    });
    known = current;
    return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
  };
}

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
export function observe(written: string, { workspace }: Folders, idle: boolean): FileState | null {
  const [asked, session] = [resolve(workspace, written), dirname(workspace)];
  const read = (): FileState | null => stateAt(asked, session, idle);
  return idle ? withAccessDownTo(dirname(asked), session, read) : read();
}
