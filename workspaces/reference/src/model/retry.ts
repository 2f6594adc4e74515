import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "../settings/settings.ts";
import { ModelFailure } from "./failure.ts";

const LONGEST_BACK_OFF_MS = 30_000;
const LONGEST_WAIT_MS = 60_000;

/** The one layer of retries: every kind of passing failure draws on the same budget. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  { retries, retryDelayMs }: Settings,
  signal: AbortSignal,
  notify: (notice: string) => void,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ModelFailure) || error.kind !== "passing" || failures >= retries) throw error;
      if (error.retryAfterMs > LONGEST_WAIT_MS) {
        throw new ModelFailure("lasting", `${error.message} (try again in ${Math.ceil(error.retryAfterMs / 1000)} s)`);
      }
      const backOff = Math.min(retryDelayMs * 2 ** failures, LONGEST_BACK_OFF_MS);
      const wait = Math.max(backOff, error.retryAfterMs);
      notify(`${error.message}; retrying in ${wait} ms`);
      await sleep(wait, undefined, { signal });
    }
  }
}
