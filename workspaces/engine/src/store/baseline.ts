import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isAsBefore, type Result, VERDICT_NAMES } from "standin/judge";
import { z } from "zod";
import { lockFile } from "./lock.ts";
import { ownFolder } from "./results-folder.ts";
import { readStored, writeStored } from "./stored-file.ts";

const PATIENCE_MS = 30_000;

const baselineSchema = z.object({
  format: z.literal(1),
  harness: z.string(),
  version: z.string(),
  verdicts: z.record(z.string(), z.enum(VERDICT_NAMES).exclude(["error"])),
});

/** The verdicts that a harness is known to get. */
export type Baseline = z.infer<typeof baselineSchema>;

export function baselineFile(harness: string): string {
  return resolve("snapshots/baselines", `${harness}.json`);
}

export function readBaseline(file: string): Baseline | undefined {
  return existsSync(file) ? readStored(file, baselineSchema, "baseline") : undefined;
}

export function comparedWith(baseline: Baseline | undefined, result: Result): Result {
  return { ...result, baseline: baseline?.verdicts[result.case] ?? null };
}

/** Two updates at once must each read what the other wrote. */
function takeTurn(): Disposable | undefined {
  try {
    return lockFile(join(ownFolder(), "baselines.lock"), PATIENCE_MS);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "SQLITE_BUSY")
      throw new Error("another Standin has been updating the baselines for too long");
    // The current folder may be read-only, and snapshots/ alone writable.
    return undefined;
  }
}

/**
 * Stores one harness's results. Other cases keep their verdicts, unless `allIds` says that they no longer exist.
 * An error says nothing of the harness, and one run cannot show that a flaky case has become steady.
 */
export function updateBaseline(results: readonly Result[], allIds?: ReadonlySet<string>): void {
  const judged = results.filter(({ verdict }) => verdict !== "error");
  const harness = judged[0]?.harness;
  if (!harness) return;
  const file = baselineFile(harness.name);
  using _turn = takeTurn();
  const before = readBaseline(file);
  const fresh = judged.filter((result) => result.attempts.length > 1 || !isAsBefore(comparedWith(before, result)));
  const merged = { ...before?.verdicts, ...Object.fromEntries(fresh.map((result) => [result.case, result.verdict])) };
  const kept = Object.entries(merged).filter(([id]) => allIds?.has(id) ?? true);
  const verdicts = Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
  writeStored(file, { format: 1, harness: harness.name, version: harness.version, verdicts });
}
