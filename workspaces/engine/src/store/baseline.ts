import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { projectFolder } from "standin/case";
import { isAsBefore, joinBreaks, type Result, shiftOf, VERDICT_NAMES } from "standin/judge";
import { z } from "zod";
import { lockFile } from "./lock.ts";
import { ownFolder } from "./results-folder.ts";
import { readStored, writeStored } from "./stored-file.ts";
import { storedName } from "./stored-name.ts";

const PATIENCE_MS = 30_000;

export const acceptedSchema = z.object({
  level: z.enum(["must", "should"]),
  breaks: z.array(z.string()).min(1),
  /** What a session must have to run into it. */
  cause: z.array(z.string()),
  flaky: z.boolean().optional(),
  case: z.record(z.string(), z.unknown()),
});

/** A finding of the fuzzer that is known, and fails no campaign with `--baseline`. */
export type Accepted = z.infer<typeof acceptedSchema>;

const baselineSchema = z.object({
  format: z.literal(1),
  harness: z.string(),
  version: z.string(),
  verdicts: z.record(z.string(), z.enum(VERDICT_NAMES).exclude(["error"])),
  /** How each known failure comes about. One that is not here may fail in any way. */
  breaks: z.record(z.string(), z.array(z.string())).optional(),
  findings: z.record(z.string(), acceptedSchema).optional(),
});

/** The verdicts that a harness is known to get. */
export type Baseline = z.infer<typeof baselineSchema>;

type Entry = Pick<Result, "verdict" | "breaks">;

export function baselineFile(harness: string): string {
  return resolve(projectFolder(), "snapshots/baselines", `${harness}.json`);
}

export function readBaseline(file: string): Baseline | undefined {
  return existsSync(file) ? readStored(file, baselineSchema, "baseline") : undefined;
}

function entryIn(baseline: Baseline | undefined, id: string): Entry | undefined {
  const verdict = baseline && Object.hasOwn(baseline.verdicts, id) ? baseline.verdicts[id] : undefined;
  return verdict && { verdict, breaks: baseline?.breaks?.[id] };
}

export function comparedWith(baseline: Baseline | undefined, result: Result): Result {
  const known = entryIn(baseline, result.case);
  const compared = { ...result, baseline: known?.verdict ?? null };
  if (!known?.breaks || !result.breaks || !isAsBefore(compared)) return compared;
  return { ...compared, shift: shiftOf(known.breaks, result.breaks) };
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

/** Only repeats can show that a flaky case has become steady, or that a break which comes at times is gone. */
function entryOf(result: Result, before: Baseline | undefined): Entry {
  const known = entryIn(before, result.case);
  if (
    !known ||
    (result.attempts.length > 1 && !result.retried) ||
    (result.verdict === "flaky" && known.verdict !== "flaky")
  )
    return result;
  if (known.verdict === "flaky" && result.verdict !== "unsupported") {
    const seen = [known.breaks, result.breaks].filter((breaks) => breaks !== undefined);
    return { verdict: "flaky", breaks: seen.length > 0 ? joinBreaks(seen) : undefined };
  }
  return known.breaks && isAsBefore(comparedWith(before, result)) ? known : result;
}

/**
 * Stores one harness's results. Other cases keep their entries, unless `allIds` says that they no longer exist.
 * An error says nothing of the harness.
 */
export function updateBaseline(results: readonly Result[], allIds?: ReadonlySet<string>): void {
  const judged = results.filter(({ verdict }) => verdict !== "error");
  const [first] = judged;
  if (!first) return;
  const { harness } = first;
  const file = baselineFile(storedName(first));
  using _turn = takeTurn();
  const before = readBaseline(file);
  const entries = new Map(Object.keys(before?.verdicts ?? {}).map((id) => [id, entryIn(before, id)]));
  for (const result of judged) entries.set(result.case, entryOf(result, before));
  const kept = [...entries].filter(([id]) => allIds?.has(id) ?? true).sort(([a], [b]) => (a < b ? -1 : 1));
  const column = (key: keyof Entry): object => Object.fromEntries(kept.map(([id, entry]) => [id, entry?.[key]]));
  const [verdicts, breaks] = [column("verdict"), column("breaks")];
  writeStored(file, { ...before, format: 1, harness: harness.name, version: harness.version, verdicts, breaks });
}

/** Changes the accepted findings, and nothing else. */
export function updateFindings(
  owner: Pick<Result, "harness" | "via">,
  change: (before: Record<string, Accepted>) => Record<string, Accepted>,
): void {
  const file = baselineFile(storedName(owner));
  using _turn = takeTurn();
  const { name, version } = owner.harness;
  const before: Baseline = readBaseline(file) ?? { format: 1, harness: name, version, verdicts: {} };
  const findings = change(before.findings ?? {});
  writeStored(file, { ...before, findings: Object.keys(findings).length > 0 ? findings : undefined });
}
