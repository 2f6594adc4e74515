import { readdirSync, type Stats } from "node:fs";
import { LIMITS } from "standin/case/src/limits.ts";
import type { FileChange, FileState, Folders } from "standin/trace";
import { lstatOrNothing, stateOf, withAccess } from "./file-state.ts";

const KEPT_IN_CHANGES = 1024 * 1024;
/** All of a scan crosses the seam as one line, however many files a harness has made. */
const KEPT_IN_ONE_SCAN = 32 * 1024 * 1024;
/** File times tick coarsely, so a file written this shortly before a scan may change again and keep its times. */
const CLOCK_TICK_MS = 50;

/** A file or folder: its path in bytes, as a name need not be UTF-8, and the name that changes go by. */
interface Entry {
  path: Buffer;
  name: string;
}

function entryIn(folder: Entry, child: Buffer): Entry {
  const path = Buffer.concat([folder.path, Buffer.from("/"), child]);
  return { path, name: folder.name ? `${folder.name}/${child}` : `${child}` };
}

interface Seen {
  state: FileState;
  /** Missing while the times cannot be trusted. */
  stats?: Stats;
}

function isUntouched(before: Stats, now: Stats): boolean {
  const sameTimes = before.mtimeMs === now.mtimeMs && before.ctimeMs === now.ctimeMs;
  return sameTimes && before.ino === now.ino && before.size === now.size;
}

function differs(a: FileState, b: FileState): boolean {
  return a.kind !== b.kind || a.mode !== b.mode || a.size !== b.size || a.hash !== b.hash || a.target !== b.target;
}

function survey(roots: Entry[], known: Map<string, Seen>, idle: boolean): Map<string, Seen> {
  const found = new Map<string, Seen>();
  const trustedBefore = Date.now() - CLOCK_TICK_MS;
  let room = KEPT_IN_ONE_SCAN;

  const look = (entry: Entry, stats: Stats): void => {
    const { path, name } = entry;
    if (stats.isDirectory()) {
      const walk = (): void => {
        for (const child of readdirSync(path, "buffer").map((bytes) => Buffer.from(bytes)))
          if (`${child}` !== ".git") visit(entryIn(entry, child));
      };
      if (idle) withAccess(path, stats, walk);
      else walk();
      return;
    }
    const before = known.get(name);
    if (before?.stats && isUntouched(before.stats, stats)) found.set(name, before);
    else {
      const state = stateOf(path, stats, Math.min(KEPT_IN_CHANGES, room), idle);
      if (state.content) room -= state.size;
      found.set(name, { state, stats: stats.ctimeMs < trustedBefore ? stats : undefined });
    }
  };
  const visit = (entry: Entry): void => {
    const stats = lstatOrNothing(entry.path);
    // It cannot be looked at, but its folder lists it, so it must not pass for nothing.
    if (entry.path.length >= LIMITS.pathBytes)
      found.set(entry.name, { state: { kind: "special", mode: "000", size: 0 } });
    try {
      if (stats) look(entry, stats);
    } catch {
      // Locked or moving under a running harness: it stands as last seen until a scan can read it.
      for (const [name, seen] of known)
        if (name === entry.name || name.startsWith(`${entry.name}/`)) found.set(name, seen);
    }
  };
  roots.forEach(visit);
  return found;
}

/** Gives a scan, which tells what changed since the last one. `idle` says that no harness is running. */
export function trackChanges({ workspace, outside }: Folders): (idle: boolean) => FileChange[] {
  const roots = [
    { path: Buffer.from(workspace), name: "" },
    { path: Buffer.from(outside), name: outside },
  ];
  let known = new Map<string, Seen>();

  return (idle) => {
    const found = survey(roots, known, idle);
    const changes: FileChange[] = [];
    for (const path of new Set([...known.keys(), ...found.keys()])) {
      const [before, after] = [known.get(path)?.state, found.get(path)?.state];
      if (before && after ? differs(before, after) : before !== after) changes.push({ path, before, after });
    }
    known = found;
    return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
  };
}
