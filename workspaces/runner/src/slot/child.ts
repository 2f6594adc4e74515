import type { ChildProcess } from "node:child_process";
import { closeSync } from "node:fs";
import { constants } from "node:os";
import { spawn } from "cross-spawn";
import type { Folders } from "standin/trace";
import { openPipe, reap } from "./libc.ts";
import { commandLineOf, descendantsOf, innerPidOf, kill, type ProcessEntry } from "./process-table.ts";
import { type Launch, onLines, type SlotConfig } from "./protocol.ts";

export type OnOutput = (stream: "stdout" | "stderr", text: string) => void;

export interface Child {
  /** Null if it was stopped. Rejects if it could not be started. */
  exited: Promise<number | null>;
  signal(name: NodeJS.Signals, to: "group" | "process"): boolean;
  stop(): void;
  leftovers(): string[];
  /** Ends all that it started, and reads the last of the output. */
  finish(): Promise<void>;
}

/**
 * Process 1 of the sandbox. It reports the command's status on descriptor 3 and stays, for the namespace ends with
 * it and the leftovers must be counted first. Its own stderr is closed, or it would add "Killed" to the harness's.
 */
const SUPERVISOR = 'exec 4>&2 2>/dev/null; (exec "$@" </dev/null 2>&4 3>&- 4>&-); echo $? >&3; read _';
const COMMAND_PID_IN_SANDBOX = 2;

function wrapped(command: string[], sandbox: NonNullable<SlotConfig["sandbox"]>, folders: Folders): string[] {
  const binds = Object.values(folders).flatMap((folder) => ["--bind", folder, folder]);
  const inside = ["/bin/sh", "-c", SUPERVISOR, "supervisor", sandbox.setsid, ...command];
  return [...sandbox.command, ...binds, "--remount-ro", "/", "--chdir", folders.workspace, "--as-pid-1", ...inside];
}

async function forward(descriptor: number, emit: (text: string) => void): Promise<void> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  for await (const chunk of Bun.file(descriptor).stream()) emit(decoder.decode(chunk, { stream: true }));
  emit(decoder.decode());
  closeSync(descriptor);
}

function statusOf(child: ChildProcess, supervised: boolean): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    if (supervised) {
      onLines(child.stdio[3] as NodeJS.ReadableStream, (line) => resolve(Number(line)));
      child.on("exit", () => resolve(undefined));
    } else child.on("exit", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? undefined)));
  });
}

export function startChild(launch: Launch, { sandbox }: SlotConfig, folders: Folders, onOutput: OnOutput): Child {
  const [program = "", ...args] = sandbox ? wrapped(launch.command, sandbox, folders) : launch.command;
  const [out, err] = [openPipe(), openPipe()];
  let stopped = false;
  let ended = false;
  let lastError = "";
  const drained = Promise.all([
    forward(out.read, (text) => text && onOutput("stdout", text)),
    forward(err.read, (text) => {
      lastError = (lastError + text).slice(-1000);
      if (text) onOutput("stderr", text);
    }),
  ]);

  let child: ChildProcess;
  try {
    child = spawn(program, args, {
      cwd: sandbox ? "/" : folders.workspace,
      env: launch.env,
      detached: true,
      stdio: sandbox ? ["pipe", out.write, err.write, "pipe"] : ["ignore", out.write, err.write],
    });
  } finally {
    closeSync(out.write);
    closeSync(err.write);
  }

  // A slot runs one child at a time, so whatever is below this process belongs to it.
  const family = (): ProcessEntry[] => descendantsOf(process.pid, child.pid);
  const killFamily = (): ProcessEntry[] => {
    const members = family();
    for (const { pid, parent, zombie } of members) {
      kill(pid, "SIGKILL");
      if (zombie && parent === process.pid && pid !== child.pid) reap(pid);
    }
    return members;
  };
  const finish = async (): Promise<void> => {
    for (let round = 0; round < 5000 && killFamily().length > 0; round++) await Bun.sleep(1);
    await Promise.race([drained, Bun.sleep(2000)]);
  };

  return {
    exited: statusOf(child, sandbox !== undefined).then(async (code) => {
      ended = true;
      if (stopped) return null;
      if (code !== undefined) return code;
      await finish();
      throw new Error(`the sandbox failed: ${lastError.trim() || "bubblewrap ended without a word"}`);
    }),
    signal(name, to) {
      const pid = sandbox ? family().find((entry) => innerPidOf(entry.pid) === COMMAND_PID_IN_SANDBOX)?.pid : child.pid;
      return !ended && pid !== undefined && kill(to === "group" ? -pid : pid, name);
    },
    stop() {
      stopped = true;
      killFamily();
    },
    leftovers: () =>
      family()
        .filter(({ pid, parent, zombie }) => !zombie && pid !== child.pid && !(sandbox && parent === child.pid))
        .map(({ pid }) => commandLineOf(pid)),
    finish,
  };
}
