import { existsSync, readdirSync, readFileSync } from "node:fs";
import { spawnSync } from "cross-spawn";

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  zombie: boolean;
}

/** Linux with its /proc. Elsewhere `ps` lists the processes, and tells less about them. */
export const ON_LINUX = process.platform === "linux" && existsSync(`/proc/${process.pid}`);

/** Empty if the process has ended. Linux only. */
export function processFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

/** Linux only. */
export function allPids(): number[] {
  return readdirSync("/proc").map(Number).filter(Number.isInteger);
}

/** Without the row of `ps` itself, which would be a child that is never gone. */
function ps(selection: string[], columns: string[]): string[] {
  const { pid, stdout } = spawnSync("/bin/ps", [...selection, ...columns.flatMap((name) => ["-o", `${name}=`])]);
  return String(stdout ?? "")
    .split("\n")
    .filter((row) => Number.parseInt(row, 10) !== pid);
}

/** Rows of pid, state, parent and group. */
function rows(): string[] {
  if (!ON_LINUX) return ps(["-A"], ["pid", "state", "ppid", "pgid"]);
  return allPids().map((pid) => processFile(pid, "stat").replace(/\(.*\) /s, ""));
}

/** All below a process, parents before their children. Members of `groups` count too, wherever they have moved. */
export function descendantsOf(ancestor: number, groups: number[] = []): ProcessEntry[] {
  const table = rows().flatMap((row): ProcessEntry[] => {
    const [pid, state, parent, pgid] = row.trim().split(/\s+/);
    return state
      ? [{ pid: Number(pid), parent: Number(parent), group: Number(pgid), zombie: /^[ZX]/.test(state) }]
      : [];
  });
  const found = new Set(table.filter((entry) => entry.parent === ancestor || groups.includes(entry.group)));
  const children = Map.groupBy(table, ({ parent }) => parent);
  for (const { pid } of found) for (const entry of children.get(pid) ?? []) found.add(entry);
  return [...found];
}

export function commandLineOf(pid: number): string {
  const line = ON_LINUX ? processFile(pid, "cmdline") : ps(["-p", `${pid}`], ["args"]).join(" ");
  return line.replaceAll("\0", " ").trim().slice(0, 500);
}

/** Linux only. */
export function argumentsOf(pid: number): string[] {
  return processFile(pid, "cmdline").split("\0");
}

/** The pid by which a process knows itself, in the innermost namespace. */
export function innerPidOf(pid: number): number {
  return Number(/^NSpid:.*\s(\d+)$/m.exec(processFile(pid, "status"))?.[1]);
}

/** By a signal or a debugger. Linux only. */
export function isStopped(pid: number): boolean {
  return /^State:\s+[Tt]/m.test(processFile(pid, "status"));
}

export function kill(pid: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** The file of this name under /proc for each thread of a process. Linux only. */
export function threadFiles(pid: number, name: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((thread) => processFile(pid, `task/${thread}/${name}`));
  } catch {
    // It has just ended.
    return [];
  }
}

/** Whether a thread of the process runs, or waits for a core or the disk. Linux only. */
export function isAtWork(pid: number): boolean {
  return threadFiles(pid, "stat").some((stat) => /[RD]/.test(stat.charAt(stat.lastIndexOf(")") + 2)));
}

/** The longest that any thread of a process has been ready to run but without a core, in ms. */
export function starvedMsOf(pid: number): number {
  return Math.max(0, ...threadFiles(pid, "schedstat").map((text) => Number(text.split(" ")[1] ?? 0))) / 1e6;
}
