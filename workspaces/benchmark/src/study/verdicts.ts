import { join } from "node:path";
import { readJournal, traceFileOf } from "standin/engine";
import { VERDICT_NAMES } from "standin/judge";
import { headerIn } from "standin/tasks";
import { z } from "zod";

const verdictEntry = z.object({
  format: z.literal(1),
  candidate: z.string(),
  fingerprint: z.string(),
  case: z.string(),
  verdict: z.enum(VERDICT_NAMES),
  durationMs: z.number(),
  /** Why it did not pass. */
  reason: z.string().optional(),
  /** Of a task: the executor's tokens, and whether the agent said that it was done. */
  tokens: z.number().optional(),
  claimed: z.boolean().optional(),
  unproved: z.boolean().optional(),
  unconfined: z.boolean().optional(),
});

export type VerdictEntry = z.infer<typeof verdictEntry>;

/** Each suite has a folder of its own, so that the verdicts of two can never mix. */
export function scoresFolder(folder: string, suiteDigest: string): string {
  return join(folder, "scores", suiteDigest.slice("sha256:".length).slice(0, 16));
}

export function tracesFolder(scores: string): string {
  return join(scores, "traces");
}

export function journalFile(scores: string): string {
  return join(scores, "verdicts.jsonl");
}

/** Where the journal does not say, the trace does. */
export function wasUnconfined(scores: string, entry: VerdictEntry): boolean {
  const trace = traceFileOf(tracesFolder(scores), entry.case, entry.candidate);
  return entry.unconfined ?? (entry.verdict !== "error" && headerIn(trace)?.sandbox === "none");
}

/** By candidate, then by case: the latest verdict, if it is of the candidate as it now is. */
export function readVerdicts(
  scores: string,
  candidates: { name: string; fingerprint?: string }[],
): Map<string, Map<string, VerdictEntry>> {
  const entries = Map.groupBy(readJournal(journalFile(scores), verdictEntry), ({ candidate }) => candidate);
  return new Map(
    candidates.map(({ name, fingerprint }) => {
      const latest = new Map(entries.get(name)?.map((entry) => [entry.case, entry]));
      return [name, new Map([...latest].filter(([, entry]) => entry.fingerprint === fingerprint))];
    }),
  );
}
