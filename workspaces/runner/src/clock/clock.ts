import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { onLines } from "../lines.ts";
import { restOf } from "./idle.ts";
import { now } from "./now.ts";

// The slot's end of the preload. A process connects when it first asks the model, so no other is ever hurried.

/** The clock of one session's harness. */
export interface Clock {
  folder: string;
  /** Readies the folder for a run, and gives the environment that loads the preload from it. */
  begin(env: Record<string, string>): Record<string, string>;
  /** Skips at most `mostMs`, if the harness only waits, and if `isUndisturbed` holds to the last moment. */
  skip(order: { scale: number; mostMs: number }, isUndisturbed: () => boolean): Promise<void>;
  /** Reports what has been skipped since the last call. */
  account(): void;
  /** A process with the preload has asked the model. */
  isReached(): boolean;
  close(): void;
}

interface State {
  pid: number;
  epoch: number;
  skippableMs: number;
}

/** An order without an epoch only asks. Undefined comes back once the process has gone. */
type Line = (order: { epoch?: number; skipMs?: number }) => Promise<State | undefined>;

/** Turns of the slot's own loop, in which it takes in a request that is already on its way. */
const SETTLING_TURNS = 3;
const LONGEST_ROUND_MS = 50;

function lineTo(socket: Socket): Line {
  let answer: (state?: State) => void = () => {};
  socket.on("error", () => {}).on("close", () => answer());
  onLines(socket, (line) => {
    try {
      answer(JSON.parse(line) as State);
    } catch {
      socket.destroy();
    }
  });
  return (order) =>
    new Promise((resolve) => {
      answer = resolve;
      if (socket.destroyed) resolve(undefined);
      else socket.write(`${JSON.stringify(order)}\n`);
    });
}

function readSkips(file: string): number {
  try {
    // A line that is still being written has no effect yet.
    const lines = readFileSync(file, "utf8").split("\n").slice(0, -1);
    return lines.reduce((sum, line) => sum + (Number(line) || 0), 0);
  } catch {
    return 0;
  }
}

function optionsFor(preload: string, env: Record<string, string>): Record<string, string> {
  return {
    NODE_OPTIONS: `--require ${JSON.stringify(preload)}`,
    // A space would split it.
    ...(!/\s/.test(preload) && { BUN_OPTIONS: `--preload=${preload}` }),
    // An executable whose built-in options end in `--` reads none from BUN_OPTIONS. This variable holds one file only.
    ...(!env.BUN_INSPECT_PRELOAD && { BUN_INSPECT_PRELOAD: preload }),
  };
}

export async function openClock(folder: string, url: string, onSkip: (ms: number) => void): Promise<Clock> {
  const preload = join(folder, "main.cjs");
  const lines = new Map<Socket, Line>();
  let reached = false;
  let grantedMs = 0;
  let skippedMs = 0;

  cpSync(join(import.meta.dir, "preload"), folder, { recursive: true });
  const server = createServer((socket) => {
    reached = true;
    lines.set(socket, lineTo(socket));
    socket.on("close", () => lines.delete(socket));
  });
  await once(server.listen(join(folder, "socket")), "listening");

  const account = (): void => {
    const ms = Math.min(readSkips(join(folder, "skips")), grantedMs) - skippedMs;
    if (ms <= 0) return;
    skippedMs += ms;
    onSkip(ms);
  };

  return {
    folder,
    account,
    isReached: () => reached,
    begin(env) {
      const options = optionsFor(preload, env);
      // Dates go on from where the last run left them, or a resumed session would be from the future.
      const settings = { port: new URL(url).port, options, earlierMs: skippedMs };
      writeFileSync(join(folder, "settings.json"), JSON.stringify(settings));
      const added = Object.entries(options).map(([name, own]) => [name, name in env ? `${env[name]} ${own}` : own]);
      return { ...env, ...Object.fromEntries(added) };
    },
    async skip({ scale, mostMs }, isUndisturbed) {
      const began = now();
      const [ask, another] = lines.values();
      const state = ask && !another && isUndisturbed() ? await ask({}) : undefined;
      if (!ask || !state?.skippableMs) return Bun.sleep(10);
      await Bun.sleep(Math.max(1, Math.min(Math.min(state.skippableMs, mostMs) / scale, LONGEST_ROUND_MS)));
      const rest = restOf(state.pid);
      if (rest === undefined) return Bun.sleep(10);
      for (let turn = 0; turn < SETTLING_TURNS; turn++) await Bun.sleep(1);
      if (restOf(state.pid) !== rest || !isUndisturbed()) return;
      const spent = now() - began;
      const skipMs = Math.floor(Math.min(spent * (scale - 1), mostMs - spent));
      if (skipMs <= 0) return;
      grantedMs = skippedMs + skipMs;
      await ask({ epoch: state.epoch, skipMs });
      account();
    },
    close() {
      for (const socket of lines.keys()) socket.destroy();
      server.close();
    },
  };
}
