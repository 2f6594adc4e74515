import type { View } from "standin/report";

/** Whoever started a clone through npm may have no Bun on PATH. */
export function commandOf({ npm_lifecycle_event, npm_config_user_agent = "" }: NodeJS.ProcessEnv): string {
  if (npm_lifecycle_event !== "standin") return "standin";
  return npm_config_user_agent.startsWith("bun") ? "bun run standin" : "npm run standin --";
}

export function viewOf(stream?: NodeJS.WriteStream): View {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream?.isTTY) && TERM !== "dumb";
  return {
    colour: stream !== undefined && wanted && !NO_COLOR,
    width: stream?.columns || 120,
    cwd: process.cwd(),
    command: commandOf(process.env),
  };
}

export function print(text: string): void {
  process.stdout.write(text);
}

let heldNotices: string[] | undefined;

export function notice(text: string): void {
  if (heldNotices) heldNotices.push(text);
  else process.stderr.write(`${text}\n`);
}

/** For work that has the whole screen: its notices are written afterwards. */
export async function withNoticesHeld(work: () => Promise<void>): Promise<void> {
  const held: string[] = [];
  heldNotices = held;
  await work().finally(() => {
    heldNotices = undefined;
    held.forEach(notice);
  });
}

export function hasScreen(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** Aborts on Ctrl-C and its kin. More signals change nothing: a launcher may pass on the one that we already had. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => controller.abort());
  return controller.signal;
}
