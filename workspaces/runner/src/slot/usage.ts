import { statfsSync } from "node:fs";
import { freemem, totalmem } from "node:os";
import { inMebibytes, withCommas } from "standin/case/src/limits.ts";
import { processFile } from "../process-table.ts";
import type { Bounds, Overrun } from "./protocol.ts";

/** What the kernel keeps for a file, even an empty one. */
const INODE_BYTES = 1024;
/** Many sessions that leak at once can use up a machine while each is within its bound. */
const LEAST_SHARE_FREE = 0.05;

interface Held {
  own: number;
  /** Mapped files of a folder in memory count here too. */
  shared: number;
}

export function sumOf(text: string, ...fields: string[]): number {
  return fields.reduce((sum, field) => sum + Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0), 0);
}

/** Quick to read, but a page counts once for each process that has it, as after a fork. */
function heldAtMost(status: string): Held {
  return { own: 1024 * sumOf(status, "RssAnon", "VmSwap"), shared: 1024 * sumOf(status, "RssShmem") };
}

/** The kernel walks every page for this. */
function heldExactly(pid: number): Held {
  const shares = processFile(pid, "smaps_rollup");
  if (!shares.includes("Pss_Anon")) return heldAtMost(processFile(pid, "status"));
  return { own: 1024 * sumOf(shares, "Pss_Anon", "SwapPss"), shared: 1024 * sumOf(shares, "Pss_Shmem") };
}

/** The memory that the files of a tmpfs take. */
export function bytesOfFolder(path: string): number {
  try {
    const { blocks, bfree, bsize, files, ffree } = statfsSync(path);
    return (blocks - bfree) * bsize + (files - ffree) * INODE_BYTES;
  } catch {
    // Its sandbox has just ended.
    return 0;
  }
}

export interface Usage {
  pids: number[];
  /** Of files in memory. */
  fileBytes(): number;
}

/** The bound that these processes have passed, if any. */
export function overrunOf(
  { pids, fileBytes }: Usage,
  bounds: Bounds,
  machine = { free: freemem(), total: totalmem() },
): Overrun | undefined {
  const tooMany = (count: number, what: string): Overrun => ({
    reason: "process-flood",
    deed: `had more than ${withCommas(count)} ${what} at once`,
  });
  // Before anything is read: a flood of processes leaves the slot little time on a core.
  if (pids.length > bounds.processes) return tooMany(bounds.processes, "processes");
  const statuses = pids.map((pid) => processFile(pid, "status"));
  const threads = statuses.reduce((sum, status) => sum + sumOf(status, "Threads"), 0);
  if (threads > bounds.threads) return tooMany(bounds.threads, "threads");

  const inFiles = fileBytes();
  const total = (all: Held[]): number => {
    const sum = (part: keyof Held): number => all.reduce((bytes, held) => bytes + held[part], 0);
    return sum("own") + Math.max(sum("shared"), inFiles);
  };
  const isShort = machine.free < machine.total * LEAST_SHARE_FREE;
  const allowed = isShort ? Math.min(bounds.memoryBytes, machine.free) : bounds.memoryBytes;
  if (total(statuses.map(heldAtMost)) <= allowed) return undefined;
  const bytes = total(pids.map(heldExactly));
  if (bytes <= allowed) return undefined;
  return bytes > bounds.memoryBytes
    ? { reason: "memory-flood", deed: `took more than ${inMebibytes(bounds.memoryBytes)} of memory` }
    : { deed: "held more memory than this machine had left; run fewer cases at once, with -j" };
}
