import type { PeakMemory } from "standin/trace";
import { argumentsOf, commandLineOf, descendantsOf, processFile } from "../process-table.ts";
import { sumOf } from "./usage.ts";

const EVERY_MS = 50;

interface Watched extends PeakMemory {
  pid: number;
  /** The most of its code and other mapped files that was in memory. */
  mappedBytes: number;
}

/** The kernel's own high-water mark misses no spike between two readings, but counts mapped files. */
function update(one: Watched): void {
  const status = processFile(one.pid, "status");
  one.mappedBytes = Math.max(one.mappedBytes, 1024 * sumOf(status, "RssFile", "RssShmem"));
  const highest = 1024 * sumOf(status, "VmHWM") - one.mappedBytes;
  one.bytes = Math.max(one.bytes, highest, 1024 * sumOf(status, "RssAnon", "VmSwap"));
}

/** Parents come first, and the first is the harness, whose arguments may well name its servers. */
function withoutServers([harness, ...others]: number[], serverFolder: string): number[] {
  const servers = others.filter((pid) => argumentsOf(pid).some((word) => word.startsWith(`${serverFolder}/`)));
  const ofServers = servers.flatMap((server) => [server, ...descendantsOf(server).map(({ pid }) => pid)]);
  return harness ? [harness, ...others.filter((pid) => !ofServers.includes(pid))] : [];
}

export interface MemoryWatch {
  /** Call at each request, when the harness is sure to be alive. */
  asked(): void;
  close(): PeakMemory[];
}

/**
 * The peak of each of the harness's own processes. They are those that it has at its first request, before the model
 * can have asked for any command, without the servers that Standin plays. Linux only.
 */
export function watchPeakMemory(pids: () => number[], serverFolder: string): MemoryWatch {
  let watched: Watched[] | undefined;
  const read = (): void => watched?.forEach(update);
  const timer = setInterval(read, EVERY_MS);
  const begin = (pid: number): Watched => ({ pid, command: commandLineOf(pid), bytes: 0, mappedBytes: 0 });
  return {
    asked() {
      watched ??= withoutServers(pids(), serverFolder).map(begin);
      read();
    },
    close() {
      clearInterval(timer);
      return (watched ?? []).filter(({ bytes }) => bytes > 0).map(({ command, bytes }) => ({ command, bytes }));
    },
  };
}
