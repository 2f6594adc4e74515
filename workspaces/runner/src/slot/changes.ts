import { readdirSync, type Stats } from "node:fs";
import { LIMITS } from "standin/case/limits";
import type { FileChange, FileState, Folders } from "standin/trace";
import { lstatOrNothing, stateOf, withAccess } from "./file-state.ts";
import { type Entry, entryIn, type Touched, watchTouched } from "./touched.ts";

const KEPT_IN_CHANGES = 1024 * 1024;
/** All of a scan crosses the seam as one line, however many files a harness has made. */
const KEPT_IN_ONE_SCAN = 32 * 1024 * 1024;
const WORTH_WATCHING = 200;
/** File times tick coarsely, so a file written this shortly before a scan may change again and keep its times. */
const CLOCK_TICK_MS = 50;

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

interface Survey {
  seen: Map<string, Seen>;
  folders: Entry[];
  /** A file has a second name, through which it can change with no event of its own. */
  linked: boolean;
  /** Something could not be read. */
  blocked: boolean;
}

function survey(entries: Entry[], known: Map<string, Seen>, idle: boolean, touched?: Touched): Survey {
  const found: Survey = { seen: new Map(), folders: [], linked: false, blocked: false };
  const trustedBefore = Date.now() - CLOCK_TICK_MS;
  let room = KEPT_IN_ONE_SCAN;

  const look = (entry: Entry, stats: Stats): void => {
    const { path, name } = entry;
    if (stats.isDirectory()) {
      const walk = (): void => {
        found.folders.push(entry);
        touched?.watch(entry);
        for (const child of readdirSync(path, "buffer").map((bytes) => Buffer.from(bytes)))
          if (`${child}` !== ".git") visit(entryIn(entry, child));
      };
      if (idle) withAccess(path, stats, walk);
      else walk();
      return;
    }
    found.linked ||= stats.nlink > 1;
    const before = known.get(name);
    if (before?.stats && isUntouched(before.stats, stats)) found.seen.set(name, before);
    else {
      const state = stateOf(path, stats, Math.min(KEPT_IN_CHANGES, room), idle);
      if (state.content) room -= state.size;
      found.seen.set(name, { state, stats: stats.ctimeMs < trustedBefore ? stats : undefined });
    }
  };
  const visit = (entry: Entry): void => {
    const stats = lstatOrNothing(entry.path);
    // It cannot be looked at, but its folder lists it, so it must not pass for nothing.
    if (entry.path.length >= LIMITS.pathBytes)
      found.seen.set(entry.name, { state: { kind: "special", mode: "000", size: 0 } });
    try {
      if (stats) look(entry, stats);
    } catch {
      // Locked or moving under a running harness: it stands as last seen until a scan can read it.
      found.blocked = true;
      for (const [name, seen] of known)
        if (name === entry.name || name.startsWith(`${entry.name}/`)) found.seen.set(name, seen);
    }
  };
  entries.forEach(visit);
  return found;
}

interface Tracker {
  /** What changed since the last scan. `idle` says that no harness is running. */
  scan(idle: boolean): FileChange[];
  close(): void;
}

/** In a large workspace, a scan under a running harness looks only at what was touched. An idle one looks at all. */
export function trackChanges({ workspace, outside }: Folders): Tracker {
  const roots = [
    { path: Buffer.from(workspace), name: "" },
    { path: Buffer.from(outside), name: outside },
  ];
  const known = new Map<string, Seen>();
  let touched: Touched | undefined;

  const close = (): void => {
    touched?.close();
    touched = undefined;
  };

  const changesAmong = (names: Iterable<string>, { seen }: Survey): FileChange[] => {
    const changes: FileChange[] = [];
    for (const path of new Set([...names, ...seen.keys()])) {
      const now = seen.get(path);
      const [before, after] = [known.get(path)?.state, now?.state];
      if (before && after ? differs(before, after) : before !== after) changes.push({ path, before, after });
      if (now) known.set(path, now);
      else known.delete(path);
    }
    return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
  };

  const scanTouched = (): FileChange[] | undefined => {
    const files = touched?.files();
    const found = files && survey(files, known, false);
    // A folder may have moved while its files were looked at.
    if (!found || found.linked || found.blocked || !touched?.files()) return undefined;
    return changesAmong(
      files.map(({ name }) => name),
      found,
    );
  };

  const scanAll = (idle: boolean): FileChange[] => {
    if (idle) close();
    const found = survey(roots, known, idle, touched);
    if (idle && found.seen.size >= WORTH_WATCHING) {
      touched = watchTouched();
      for (const folder of found.folders) touched?.watch(folder);
    }
    // A root that is gone would come back unheard.
    if (found.blocked || !roots.every((root) => found.folders.includes(root))) close();
    return changesAmong(known.keys(), found);
  };

  return { scan: (idle) => (idle ? undefined : scanTouched()) ?? scanAll(idle), close };
}
