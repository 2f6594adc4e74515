import { now } from "../clock/now.ts";
import type { Notice } from "./protocol.ts";

/** Less than this is the ordinary delay of a busy machine. */
export const NOTABLY_LATE_MS = 200;
const TICK_MS = 50;

/** How long Standin and the machine keep the harness of one run waiting, by the slot's clock. */
export interface Lateness {
  asked(exchange: number): void;
  /** Its reply begins, or the harness has hung up. */
  settled(exchange: number): void;
  /** The time so far in which a reply was owed or the slot stood still. */
  totalMs(): number;
  /** Call when the harness has ended. */
  close(): void;
}

/** Gives each time the wait for a core within the last `spanMs`. */
function recentStarvation(starvedMs: () => number, spanMs: number): () => number {
  const samples = [{ at: now(), ms: 0 }];
  return () => {
    const latest = { at: now(), ms: starvedMs() };
    samples.push(latest);
    while ((samples[1] ?? latest).at < latest.at - spanMs) samples.shift();
    return latest.ms - (samples[0] ?? latest).ms;
  };
}

/** With an `idleTimeoutMs`, the harness can give up on a reply that is there, for want of a core to read it on. */
export function watchLateness(
  notify: (notice: Notice) => void,
  { startedAt, starvedMs, idleTimeoutMs }: { startedAt: number; starvedMs(): number; idleTimeoutMs?: number },
): Lateness {
  const notableMs = Math.min(NOTABLY_LATE_MS, (idleTimeoutMs ?? Infinity) / 4);
  const starvation = idleTimeoutMs ? recentStarvation(starvedMs, idleTimeoutMs) : undefined;
  const owed = new Map<number, number>();
  let awakeAt = startedAt;
  let countedUntil = 0;
  let countedMs = 0;
  let toldOfStarvationAt = 0;

  /** Waits overlap, and each moment counts once. */
  const uncounted = (from: number, to: number): number => Math.max(0, to - Math.max(from, countedUntil));
  const report = (cause: "reply" | "server", from: number, exchange?: number): void => {
    const at = now();
    if (at - from < notableMs) return;
    countedMs += uncounted(from, at);
    countedUntil = at;
    notify({ type: "late", at, cause, duration: Math.round(at - from), exchange });
  };
  const wake = (): void => {
    report("server", awakeAt + TICK_MS);
    awakeAt = now();
  };
  const settled = (exchange: number): void => {
    wake();
    const since = owed.get(exchange);
    owed.delete(exchange);
    if (since !== undefined) report("reply", since, exchange);
  };
  const timer = setInterval(() => {
    wake();
    const duration = Math.round(starvation?.() ?? 0);
    if (!idleTimeoutMs || duration < idleTimeoutMs / 2 || awakeAt - toldOfStarvationAt < idleTimeoutMs / 4) return;
    toldOfStarvationAt = awakeAt;
    notify({ type: "late", at: awakeAt, cause: "machine", duration });
  }, TICK_MS);

  return {
    asked(exchange) {
      wake();
      owed.set(exchange, awakeAt);
    },
    settled,
    totalMs() {
      wake();
      const [oldest = awakeAt] = owed.values();
      return countedMs + uncounted(oldest, awakeAt);
    },
    close() {
      clearInterval(timer);
      wake();
      for (const exchange of owed.keys()) settled(exchange);
    },
  };
}
