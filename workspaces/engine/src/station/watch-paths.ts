import { type FSWatcher, fstatSync, readdirSync, statSync, watch } from "node:fs";
import { dirname, join } from "node:path";
import { beingWritten, isUnder, LOG_OR_BACKUP } from "standin/runner";
import type { Station } from "./station.ts";

/** An editor saves in several steps, and a build writes many files. */
const QUIET_MS = 100;
/** Hidden files and folders, packages, caches, and what editors write while they save. */
const NOISE = /^(\..*|node_modules|__pycache__|4913|#.*#|.*~|.*\.sw[a-z])$/;

function foldersUnder(folder: string, skips: (path: string) => boolean): string[] {
  try {
    const inner = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => entry.isDirectory() && !NOISE.test(entry.name),
    );
    const paths = inner.map(({ name }) => join(folder, name)).filter((path) => !skips(path));
    return [folder, ...paths.flatMap((path) => foldersUnder(path, skips))];
  } catch {
    return [];
  }
}

/** A shell may have sent our own output to a file that is being watched. */
function isOwnOutput(path: string): boolean {
  try {
    const { dev, ino } = statSync(path);
    return [1, 2].map((descriptor) => fstatSync(descriptor)).some((stream) => stream.dev === dev && stream.ino === ino);
  } catch {
    return false;
  }
}

/** A run would else start the next one, through a `tee` or a server that logs its requests. */
function isLog(path: string): boolean {
  return (LOG_OR_BACKUP.test(path) && !path.includes("/fixtures/")) || beingWritten(path).has(path);
}

/** The files that make up a harness which its user may be editing. */
export function sourcesOf({ opened }: Station): string[] {
  return opened ? [opened.adapter.file, ...(opened.adapter.install ? [] : [opened.adapter.root])] : [];
}

/** Calls back with what changed in the given files and folders, once they are quiet. Returns how to stop. */
export function watchPaths(paths: string[], onChange: (changed: string[]) => void, ignored: string[] = []): () => void {
  const watchers = new Map<string, FSWatcher>();
  const changed = new Set<string>();
  const skips = (path: string): boolean => ignored.some((output) => isUnder(path, output));
  let timer: Timer | undefined;

  const noticed = (folder: string, name: string | null): void => {
    const path = join(folder, name ?? "");
    const wanted = paths.includes(path) || (paths.some((root) => isUnder(path, root)) && !NOISE.test(name ?? ""));
    if (!wanted || skips(path) || isOwnOutput(path)) return;
    changed.add(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const batch = [...changed].filter((file) => !isLog(file));
      changed.clear();
      arm();
      if (batch.length > 0) onChange(batch);
    }, QUIET_MS);
  };

  const disarm = (): void => {
    for (const watcher of watchers.values()) watcher.close();
    watchers.clear();
  };

  // A file is watched through its folder, since an editor may replace it; and folders come and go.
  const arm = (): void => {
    disarm();
    for (const folder of new Set(paths.flatMap((path) => [dirname(path), ...foldersUnder(path, skips)]))) {
      try {
        watchers.set(
          folder,
          watch(folder, (_, name) => noticed(folder, name)).on("error", () => {}),
        );
      } catch (error) {
        if (!["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      }
    }
  };

  arm();
  return () => {
    clearTimeout(timer);
    disarm();
  };
}
