import type { ChildProcess } from "node:child_process";
import { constants } from "node:os";
import { spawn } from "cross-spawn";
import { onLines } from "../lines.ts";
import {
  descendantsOf,
  innerPidOf,
  isAtWork,
  isStopped,
  kill,
  ON_LINUX,
  type ProcessEntry,
  starvedMsOf,
} from "../process-table.ts";
import type { Layout } from "./folders.ts";
import { reap } from "./libc.ts";
import type { Bounds, Launch, Overrun, SlotConfig } from "./protocol.ts";
import { type OnOutput, openStreams } from "./streams.ts";
import { sandboxMeter, unwrappedMeter, watchUsage } from "./watch-usage.ts";

export interface Child {
  /** Null if it was stopped. Rejects if it could not be started. */
  exited: Promise<number | null>;
  /** Resolves if it passes a bound, with all that it started. It is then for the caller to stop. */
  overran: Promise<Overrun>;
  signal(name: NodeJS.Signals, to: "group" | "process"): boolean;
  type(text: string): void;
  endInput(): void;
  dropReader(): void;
  stop(): void;
  /** Its living processes, parents first. */
  pids(): number[];
  starvedMs(): number;
  isAtWork(): boolean;
  /** Ends all that it started, and reads the last of the output. */
  finish(): Promise<void>;
}

/**
 * Process 1 of the sandbox. It reports the command's status on descriptor 3 and stays, for the namespace ends with
 * it and the leftovers must be counted first. Its own stderr is closed, or it would add "Killed" to the harness's.
 */
const SUPERVISOR = 'exec 4>&2 2>/dev/null; (exec "$@" 2>&4 3>&- 4>&-); echo $? >&3; read _ <&3';
/** A session's leader takes the first terminal that it opens. macOS has no `setsid --ctty`. */
const TAKE_TERMINAL = ["/bin/sh", "-c", ': <>"$(command -p tty)"; exec "$@"', "sh"];
const COMMAND_PID_IN_SANDBOX = 2;
const MAX_ARGUMENT_BYTES = 128 * 1024;

/**
 * For what outruns the slot's watch: the kernel refuses more threads, unless the host is root, and if memory runs out
 * it ends these processes first. Dash spells the first with -p.
 */
function backstops({ threads }: Bounds): string {
  return `{ ulimit -u ${2 * threads} || ulimit -p ${2 * threads}; echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null`;
}

function wrapped(
  command: string[],
  sandbox: NonNullable<SlotConfig["sandbox"]>,
  bounds: Bounds,
  folders: string[],
  cwd: string,
): string[] {
  const binds = folders.flatMap((folder) => ["--bind", folder, folder]);
  const inside = ["/bin/sh", "-c", `${backstops(bounds)}; ${SUPERVISOR}`, "supervisor", ...command];
  return [...sandbox.command, ...binds, "--remount-ro", "/", "--chdir", cwd, "--as-pid-1", ...inside];
}

/** The system says only E2BIG, and names bubblewrap. */
function explained(error: unknown, { command, env }: Launch): unknown {
  if ((error as NodeJS.ErrnoException).code !== "E2BIG") return error;
  const texts = [...command, ...Object.entries(env).map(([name, value]) => `${name}=${value}`)];
  const [longest = ""] = texts.sort((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a));
  const bytes = Buffer.byteLength(longest);
  const cause =
    bytes < MAX_ARGUMENT_BYTES
      ? "the arguments and variables are together too long to pass to a process"
      : `${JSON.stringify(`${longest.slice(0, 30)}…`)} has ${bytes.toLocaleString("en")} bytes, and a prompt, a command or a variable must stay under 128 KiB`;
  return new Error(`${cause}; put long text in a fixture, or give it as stdin`);
}

function statusOf(child: ChildProcess, launch: Launch, supervised: boolean): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(explained(error, launch)));
    if (supervised) {
      onLines(child.stdio[3] as NodeJS.ReadableStream, (line) => resolve(Number(line)));
      child.on("exit", () => resolve(undefined));
    } else child.on("exit", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? undefined)));
  });
}

/** The first process of each child that runs beside the harness. */
const besides = new Set<number>();

export function startChild(
  launch: Launch & { beside?: true },
  { sandbox, bounds }: SlotConfig,
  { folders, mounts }: Layout,
  onOutput: OnOutput,
): Child {
  // Its own session gives the command a process group to signal, and lets it take the terminal.
  const [ownSession, takeTerminal] = sandbox ? [[sandbox.setsid], ["--ctty"]] : [[], TAKE_TERMINAL];
  const command = [...ownSession, ...(launch.terminal ? takeTerminal : []), ...launch.command];
  const { cwd = folders.workspace } = launch;
  const bound = mounts.concat(launch.shared ?? []);
  const [program = "", ...args] = sandbox ? wrapped(command, sandbox, bounds, bound, cwd) : command;
  let stopped = false;
  let ended = false;
  let sandboxStoodStill = false;
  let lastError = "";
  const streams = openStreams(launch, (stream, text) => {
    lastError = (lastError + text).slice(-1000);
    onOutput(stream, text);
  });

  let child: ChildProcess;
  try {
    child = spawn(program, args, {
      cwd: sandbox ? "/" : cwd,
      env: launch.env,
      detached: true,
      stdio: sandbox ? [...streams.forChild, "pipe"] : streams.forChild,
    });
  } catch (error) {
    throw explained(error, launch);
  } finally {
    streams.handOver();
  }

  let groups = child.pid === undefined ? [] : [child.pid];
  if (launch.beside && child.pid) besides.add(child.pid);
  // A slot runs one other child at a time, so whatever else is below this process belongs to that.
  const family = (): ProcessEntry[] => {
    if (launch.beside) return descendantsOf(child.pid ?? -1, groups);
    const others = new Set([...besides].flatMap((first) => descendantsOf(first, [first])).map(({ pid }) => pid));
    const members = descendantsOf(process.pid, groups).filter(({ pid }) => !others.has(pid));
    // Only Linux lets the slot adopt orphans. Elsewhere they are found again by the groups in which they were last seen.
    if (!ON_LINUX) groups = [...new Set(members.map(({ group }) => group))].filter((group) => group !== process.pid);
    return members;
  };
  let wrappers: number[] = [];
  /** Bubblewrap and, once it is there, the supervisor. */
  const sandboxPids = (): number[] => {
    if (sandbox && wrappers.length < 2)
      wrappers = family().flatMap(({ pid, parent }) => (pid === child.pid || parent === child.pid ? pid : []));
    return wrappers;
  };
  const usage = watchUsage(sandbox ? sandboxMeter(sandboxPids) : unwrappedMeter(family), bounds);
  const killFamily = (): ProcessEntry[] => {
    const members = family();
    for (const { pid, parent, zombie } of members) {
      kill(pid, "SIGKILL");
      if (zombie && parent === process.pid && pid !== child.pid) reap(pid);
    }
    return members;
  };
  const finish = async (): Promise<void> => {
    usage.close();
    for (let round = 0; round < 5000 && killFamily().length > 0; round++) await Bun.sleep(1);
    besides.delete(child.pid ?? -1);
    await streams.close();
  };

  return {
    exited: statusOf(child, launch, sandbox !== undefined).then(async (code) => {
      ended = true;
      if (sandboxStoodStill) throw new Error("the sandbox was stopped from outside, as by SIGSTOP, and not continued");
      if (stopped) return null;
      if (code !== undefined) return code;
      await finish();
      throw new Error(`the sandbox failed: ${lastError.trim() || "bubblewrap ended without a word"}`);
    }),
    overran: usage.overran,
    signal(name, to) {
      const pid = sandbox ? family().find((entry) => innerPidOf(entry.pid) === COMMAND_PID_IN_SANDBOX)?.pid : child.pid;
      return !ended && pid !== undefined && kill(to === "group" ? -pid : pid, name);
    },
    type: streams.type,
    endInput: streams.endInput,
    dropReader: streams.dropReader,
    stop() {
      stopped = true;
      // A stopped sandbox starts no command and reports no exit, which would look like a harness that hangs.
      sandboxStoodStill ||= sandboxPids().some(isStopped);
      // All ends with the supervisor, sooner than a flood of processes could be listed.
      if (!ended) for (const pid of sandboxPids()) kill(pid, "SIGKILL");
      killFamily();
    },
    starvedMs: () => Math.max(0, ...family().map(({ pid }) => starvedMsOf(pid))),
    isAtWork: () => family().some(({ pid }) => isAtWork(pid)),
    pids: () =>
      family()
        .filter(({ pid, parent, zombie }) => !zombie && !(sandbox && (pid === child.pid || parent === child.pid)))
        .map(({ pid }) => pid),
    finish,
  };
}
