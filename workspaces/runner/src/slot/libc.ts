import { dlopen } from "bun:ffi";
import { openSync } from "node:fs";

const PR_SET_CHILD_SUBREAPER = 36;
const WNOHANG = 1;
const LOCK_EX = 2;
const POLLOUT = 4;

function open<Symbols>(load: (library: string) => { symbols: Symbols }): Symbols | undefined {
  for (const library of ["libc.so.6", "libutil.so.1", "libc.so", "libSystem.B.dylib"]) {
    try {
      return load(library).symbols;
    } catch {
      // Another system's name for it.
    }
  }
  return undefined;
}

const posix = open((library) =>
  dlopen(library, {
    flock: { args: ["int", "int"], returns: "int" },
    pipe: { args: ["ptr"], returns: "int" },
    poll: { args: ["ptr", "u64", "int"], returns: "int" },
    waitpid: { args: ["int", "ptr", "int"], returns: "int" },
  }),
);

/** Bun's own "pipes" are sockets, on which a harness could not open /dev/stdout or /dev/stderr. */
export function openPipe(): { read: number; write: number } {
  const ends = new Int32Array(2);
  if (posix?.pipe(ends) !== 0) throw new Error("could not open a pipe for the harness's output");
  return { read: ends[0] as number, write: ends[1] as number };
}

/** Whether a write to this end of a pipe would have to wait. */
export function isFull(writeEnd: number): boolean {
  // A `pollfd`: the descriptor, then the wanted and the found events as two shorts.
  return posix?.poll(new Int32Array([writeEnd, POLLOUT]), 1, 0) === 0;
}

export function openTerminal(columns: number, rows: number): { master: number; slave: number } {
  const util = open((library) =>
    dlopen(library, { openpty: { args: ["ptr", "ptr", "ptr", "ptr", "ptr"], returns: "int" } }),
  );
  const [master, slave] = [new Int32Array(1), new Int32Array(1)];
  if (util?.openpty(master, slave, null, null, new Uint16Array([rows, columns, 0, 0])) !== 0) {
    throw new Error("could not open a pseudo-terminal");
  }
  return { master: master[0] as number, slave: slave[0] as number };
}

/** Makes orphans children of this process, so that a daemon can be found and ended. Linux only. */
export function adoptOrphans(): void {
  const linux = open((library) =>
    dlopen(library, { prctl: { args: ["int", "u64", "u64", "u64", "u64"], returns: "int" } }),
  );
  linux?.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
}

/** Waits for the lock, and holds it until this process ends. */
export function lockFile(path: string): void {
  if (posix?.flock(openSync(path, "a"), LOCK_EX) !== 0) throw new Error(`could not lock ${path}`);
}

export function reap(pid: number): void {
  posix?.waitpid(pid, null, WNOHANG);
}

const NONBLOCK_AND_CLOEXEC = 0o4000 | 0o2000000;

export interface Inotify {
  descriptor: number;
  /** The number of the watch, or -1. */
  add(path: string, mask: number): number;
  /** The length read, or -1 if there is no event. */
  read(into: Buffer): number;
}

function loadInotify() {
  return open((library) =>
    dlopen(library, {
      inotify_init1: { args: ["int"], returns: "int" },
      inotify_add_watch: { args: ["int", "ptr", "u32"], returns: "int" },
      read: { args: ["int", "ptr", "u64"], returns: "i64" },
    }),
  );
}

let inotify: ReturnType<typeof loadInotify>;

export function openInotify(): Inotify | undefined {
  inotify ??= loadInotify();
  const calls = inotify;
  const descriptor = calls?.inotify_init1(NONBLOCK_AND_CLOEXEC) ?? -1;
  if (!calls || descriptor < 0) return undefined;
  return {
    descriptor,
    add: (path, mask) => calls.inotify_add_watch(descriptor, Buffer.from(`${path}\0`), mask),
    read: (into) => Number(calls.read(descriptor, into, into.length)),
  };
}
