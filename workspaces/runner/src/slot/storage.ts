import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Storage, StorageState, Store } from "standin/case";
import { inMebibytes, LIMITS } from "standin/case/src/limits.ts";
import { lstatOrNothing } from "./file-state.ts";
import { diskOf, type Layout } from "./folders.ts";

const TMPFS = 0x01021994;
const WRITE_BITS = 0o222;
/** With less than this left, the harness may have run out of room where the case did not mean it to. */
const LEAST_ROOM = 16 * 1024 * 1024;
/** A running harness can write to a folder between two of our steps. */
const TRIES = 20;

type Mend = () => void | Promise<void>;

function roomOn(disk: string): number {
  const { type, blocks, bavail, bsize } = fs.statfsSync(disk);
  if (type !== TMPFS || blocks * bsize !== LIMITS.diskBytes) throw new Error(`${disk} is no small disk in memory`);
  return bavail * bsize;
}

function assertRoom(store: Store): void {
  if (roomOn(diskOf(store)) >= LEAST_ROOM) return;
  const size = inMebibytes(LIMITS.diskBytes);
  throw new Error(`the ${store} folder filled up by itself: a folder that a case names under storage holds ${size}`);
}

/** The room goes to a file without a name, which nobody can see or delete. */
async function fill(store: Store): Promise<Mend> {
  assertRoom(store);
  const path = join(diskOf(store), "ballast");
  const ballast = await open(path, "a");
  fs.unlinkSync(path);
  try {
    for (const block = Buffer.alloc(4 << 20); ; ) await ballast.write(block);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOSPC") return () => ballast.close();
    await ballast.close();
    throw error;
  }
}

/** Runs a step on a path that the harness may just have removed, or shut us out of. */
function ifStillThere(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!["ENOENT", "ENOTDIR", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

/** Notes in `modes` what each path had before. */
function lock(folder: string, modes: Map<string, number>): Mend {
  const locked: [path: string, before: fs.Stats][] = [];
  const visit = (path: string): void =>
    ifStillThere(() => {
      const stats = fs.lstatSync(path);
      if (stats.isSymbolicLink()) return;
      locked.push([path, stats]);
      modes.set(path, stats.mode);
      fs.chmodSync(path, stats.mode & ~WRITE_BITS);
      if (stats.isDirectory()) for (const name of fs.readdirSync(path)) visit(join(path, name));
    });
  visit(folder);
  return () => {
    // Last first, since a file's second name was seen when it was locked already.
    for (const [path, { ino, mode }] of locked.toReversed()) {
      modes.delete(path);
      if (lstatOrNothing(path)?.ino === ino) ifStillThere(() => fs.chmodSync(path, mode));
    }
  };
}

function persistently(step: () => void): void {
  for (let tries = 1; ; tries++) {
    try {
      step();
      return;
    } catch (error) {
      if (tries === TRIES || (error as NodeJS.ErrnoException).code !== "ENOTEMPTY") throw error;
    }
  }
}

/** The folder itself is removed, not moved: a process that stands in it would move along. */
function takeAway(store: Store, folder: string): Mend {
  const kept = join(diskOf(store), "kept");
  const remove = (): void => fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(kept);
  for (const name of lstatOrNothing(folder)?.isDirectory() ? fs.readdirSync(folder) : [])
    ifStillThere(() => fs.renameSync(join(folder, name), join(kept, name)));
  persistently(remove);
  return () =>
    persistently(() => {
      remove();
      fs.mkdirSync(dirname(folder), { recursive: true });
      fs.renameSync(kept, folder);
    });
}

interface FailingStorage {
  set(states: Storage): Promise<void>;
  /** The workspace's files do not look as the harness left them, so a scan must wait. */
  hidesWorkspace(): boolean;
  /** The mode that a path has, apart from our lock. */
  modeBefore(path: string): number | undefined;
  mendAll(): Promise<void>;
  /** Throws if a small disk is nearly full with no help from us. */
  assertRoom(): void;
}

/** Makes the session's own folders fail and recover. Each that can lies on a small disk of its own. */
export function openStorage({ folders, temporary, failing }: Layout): FailingStorage {
  const paths = { ...folders, temporary };
  const troubles = new Map<Store, { state: StorageState; mend: Mend }>();
  const modes = new Map<string, number>();
  const setOne = async (store: Store, state: StorageState): Promise<void> => {
    if (!failing.includes(store)) throw new Error(`the ${store} folder can fail only if the case's file says so`);
    const before = troubles.get(store);
    if (before?.state === state) return;
    troubles.delete(store);
    await before?.mend();
    if (state === "full") troubles.set(store, { state, mend: await fill(store) });
    if (state === "read-only") troubles.set(store, { state, mend: lock(paths[store], modes) });
    if (state === "gone") troubles.set(store, { state, mend: takeAway(store, paths[store]) });
  };
  // Filling takes a while, and the run may end meanwhile.
  let latest: Promise<unknown> = Promise.resolve();
  const set = (states: Storage): Promise<void> => {
    const done = latest.then(async () => {
      for (const [store, state] of Object.entries(states)) await setOne(store as Store, state);
    });
    latest = done.catch(() => {});
    return done;
  };
  return {
    set,
    hidesWorkspace: () => (troubles.get("workspace")?.state ?? "full") !== "full",
    modeBefore: (path) => modes.get(path),
    mendAll: () => set(Object.fromEntries(failing.map((store) => [store, "ok"]))),
    assertRoom: () => failing.forEach(assertRoom),
  };
}
