import { lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const WEEK_MS = 7 * 24 * 3_600_000;

/** False for a path that another process has just removed. */
export function isUntouchedFor(path: string, ms: number): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats !== undefined && Date.now() - stats.mtimeMs > ms;
}

/** Clears a store of the entries that start with `prefix`, and that nothing has touched for a while. */
export function removeUnused(store: string, { afterMs = WEEK_MS, prefix = "" } = {}): void {
  for (const name of readdirSync(store).filter((entry) => entry.startsWith(prefix))) {
    const path = join(store, name);
    if (isUntouchedFor(path, afterMs)) rmSync(path, { recursive: true, force: true });
  }
}
