import { closeSync } from "node:fs";
import { isFull } from "./libc.ts";
import type { Launch } from "./protocol.ts";

const POLL_MS = 10;
/** Time for a harness that does not wait for its output to exit without it. */
const LATE_MS = 3000;

interface HeldPipe {
  /** Resolves when the pipe has been read to its end, or closed. */
  done: Promise<void>;
  drop(): void;
  /** The harness has ended, so what the pipe holds is read at once. */
  release(): void;
}

/** Leaves a pipe unread until its reader comes or goes. It takes over `writeEnd`, by which it sees the pipe fill. */
export function holdPipe(
  reader: NonNullable<Launch["reader"]>,
  writeEnd: number,
  { read, close }: { read(): Promise<void>; close(): void },
): HeldPipe {
  const { promise: done, resolve } = Promise.withResolvers<void>();
  let isHeld = true;
  let lateness: Timer | undefined;
  const letGo = (next: () => Promise<void> | void) => (): void => {
    if (!isHeld) return;
    isHeld = false;
    clearInterval(watcher);
    clearTimeout(lateness);
    closeSync(writeEnd);
    resolve(next());
  };
  const [release, leave] = [letGo(read), letGo(close)];
  const watcher = setInterval(() => {
    if (!isFull(writeEnd)) return;
    // A harness that fills the pipe before its first request would never get to make it.
    if (reader === "gone") leave();
    else lateness ??= setTimeout(release, LATE_MS);
  }, POLL_MS);
  return { done, release, drop: () => void (reader === "gone" && leave()) };
}
