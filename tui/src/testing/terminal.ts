import { join } from "node:path";
import { Terminal } from "@xterm/headless";

export const STANDIN = [
  process.execPath,
  "--no-env-file",
  join(import.meta.dir, "../../../workspaces/cli/src/main.ts"),
];
const PATIENCE_MS = 60_000;

/** Standin in a real pseudo-terminal, with an emulator that shows what a person would see. */
export interface Session {
  emulator: Terminal;
  child: Bun.Subprocess;
  text(): string;
  /** Everything that Standin wrote, escape sequences included. */
  written(): string;
  press(keys: string): void;
  resize(columns: number, rows: number): void;
  /** Waits until the screen shows this, and gives the screen. */
  shows(wanted: string | RegExp): Promise<string>;
}

export function inTerminal(
  args: string[],
  cwd: string,
  [cols, rows] = [120, 36],
  env: Record<string, string> = {},
  program: string[] = STANDIN,
): Session {
  const emulator = new Terminal({ cols, rows, allowProposedApi: true });
  const chunks: Uint8Array[] = [];
  const data = (_: unknown, chunk: Uint8Array): void => {
    chunks.push(chunk.slice());
    emulator.write(chunk.slice());
  };
  const child = Bun.spawn([...program, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, TERM: "xterm-256color", ...env },
    terminal: { cols, rows, data },
  });
  const text = (): string => {
    const { active } = emulator.buffer;
    return Array.from({ length: emulator.rows }, (_, row) =>
      active.getLine(active.viewportY + row)?.translateToString(true),
    ).join("\n");
  };
  return {
    emulator,
    child,
    text,
    written: () => Buffer.concat(chunks).toString(),
    press: (keys) => void child.terminal?.write(keys),
    resize(columns, lines) {
      emulator.resize(columns, lines);
      child.terminal?.resize(columns, lines);
    },
    shows: (wanted) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`the screen never showed ${wanted}:\n${text()}`)), PATIENCE_MS);
        const look = (): void => {
          const midFrame = emulator.modes.synchronizedOutputMode;
          if (midFrame || !(typeof wanted === "string" ? text().includes(wanted) : wanted.test(text()))) return;
          clearTimeout(timer);
          listener.dispose();
          resolve(text());
        };
        const listener = emulator.onWriteParsed(look);
        look();
      }),
  };
}
