import { constants, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { isUnder } from "../sandbox/mounts.ts";

/** Processes and descriptors come and go, and those of other users cannot be read. */
function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function outputAt(pid: string, descriptor: string, folder: string): string[] {
  const path = readlinkSync(`/proc/${pid}/fd/${descriptor}`);
  if (!isUnder(path, folder)) return [];
  const [, flags = ""] = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/fdinfo/${descriptor}`, "utf8")) ?? [];
  return Number.parseInt(flags, 8) & (constants.O_WRONLY | constants.O_APPEND) ? [path] : [];
}

/** The files under a folder that some process holds open as its output, as `tee` does, or a shell after `>`. */
export function beingWritten(folder: string): Set<string> {
  const pids = orNone(() => readdirSync("/proc")).filter((name) => /^\d+$/.test(name));
  return new Set(
    pids.flatMap((pid) =>
      orNone(() => readdirSync(`/proc/${pid}/fd`)).flatMap((fd) => orNone(() => outputAt(pid, fd, folder))),
    ),
  );
}
