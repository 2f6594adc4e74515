import { now } from "../clock/now.ts";
import type { Slot } from "../sandbox/connect-slot.ts";
import { NOTABLY_LATE_MS } from "../slot/lateness.ts";
import type { Recorder } from "./reply-source.ts";

const BETWEEN_TRIES_MS = 50;

/**
 * A signal or a key may be due at any moment, and needs both the host and the slot. So until all are sent, the way is
 * tried over and over, and each delay is recorded. Returns the function that ends this.
 */
export function watchInput(slot: Slot, record: Recorder): () => void {
  let dueAt: number | undefined = now();
  const note = (): void => {
    const duration = Math.round(now() - (dueAt ?? Infinity));
    // At its beginning, so that what happened meanwhile keeps its own time.
    if (duration >= NOTABLY_LATE_MS) record({ type: "late", cause: "input", duration }, dueAt);
  };
  const keepTrying = async (): Promise<void> => {
    while (dueAt !== undefined) {
      dueAt = now() + BETWEEN_TRIES_MS;
      await Bun.sleep(BETWEEN_TRIES_MS);
      if (dueAt !== undefined) await slot.call("lateMs");
      note();
    }
  };
  // A slot that has died is reported by the call that runs the harness.
  keepTrying().catch(() => {});
  return () => {
    note();
    dueAt = undefined;
  };
}
