import { allPids, type ProcessEntry } from "../process-table.ts";
import { type Bounds, type Overrun, SANDBOX_FOLDER, SCRATCH_FOLDERS } from "./protocol.ts";
import { bytesOfFolder, overrunOf, type Usage } from "./usage.ts";

interface Meter {
  everyMs: number;
  read(): Usage;
}

/** A sandboxed slot sees only its own processes. `sandboxPids` gives the inner bubblewrap and its supervisor. */
export function sandboxMeter(sandboxPids: () => number[]): Meter {
  // What fixtures, a setup or an earlier run left in the folders is not this process's doing.
  const before = bytesOfFolder(SANDBOX_FOLDER);
  return {
    everyMs: 100,
    read() {
      const ours = [1, process.pid, ...sandboxPids()];
      const scratch = SCRATCH_FOLDERS.map((path) => `/proc/${ours.at(-1)}/root${path}`);
      return {
        pids: allPids().filter((pid) => !ours.includes(pid)),
        fileBytes: () => [SANDBOX_FOLDER, ...scratch].reduce((sum, path) => sum + bytesOfFolder(path), -before),
      };
    },
  };
}

/** Each reading goes through all the machine's processes. The session's folders are on its disk. */
export function unwrappedMeter(family: () => ProcessEntry[]): Meter {
  // The orphans that the slot has adopted are reaped only at the end.
  const pids = (): number[] =>
    family().flatMap(({ pid, parent, zombie }) => (zombie && parent === process.pid ? [] : pid));
  return { everyMs: 250, read: () => ({ pids: pids(), fileBytes: () => 0 }) };
}

/** The kernel cannot keep these bounds: Node, Bun and Go reserve far more than they use, and cgroups are rarely ours. */
export function watchUsage({ everyMs, read }: Meter, bounds: Bounds): { overran: Promise<Overrun>; close(): void } {
  const { promise: overran, resolve } = Promise.withResolvers<Overrun>();
  const timer = setInterval(() => {
    const overrun = overrunOf(read(), bounds);
    if (!overrun) return;
    clearInterval(timer);
    resolve(overrun);
  }, everyMs);
  return { overran, close: () => clearInterval(timer) };
}
