import type { View } from "standin/report";

export function viewOf(stream?: NodeJS.WriteStream): View {
  const { NO_COLOR, FORCE_COLOR, TERM, npm_lifecycle_event } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream?.isTTY) && TERM !== "dumb";
  return {
    colour: stream !== undefined && wanted && !NO_COLOR,
    width: stream?.columns || 120,
    cwd: process.cwd(),
    command: npm_lifecycle_event === "standin" ? "bun run standin" : "standin",
  };
}

export function print(text: string): void {
  process.stdout.write(text);
}

export function notice(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Aborts on Ctrl-C and its kin. More signals change nothing: a launcher may pass on the one that we already had. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => controller.abort());
  return controller.signal;
}
