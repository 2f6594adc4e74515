import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InvalidInput } from "standin/case";
import { replaceFile } from "standin/engine";
import { z } from "zod";
import { readJournal } from "./journal.ts";

const INDEX_FILE = "study.json";
const count = z.int().nonnegative();

const storedCandidate = z.object({
  name: z.string(),
  entrant: z.string(),
  state: z.enum(["ready", "form-failed", "unbuilt"]),
  reason: z.string().optional(),
  digest: z.string().optional(),
  /** Of its files and its adapter together: verdicts hold for as long as this does. */
  fingerprint: z.string().optional(),
  kit: z.string().optional(),
  size: z.object({ lines: count, modules: count }).optional(),
  cost: z.object({ tokens: count, durationMs: z.number(), submissions: count }).optional(),
});

const studyIndex = z.object({
  format: z.literal(1),
  title: z.string(),
  description: z.string().optional(),
  suiteDigest: z.string().regex(/^sha256:[0-9a-f]{64}$/),
  cases: z.array(
    z.object({ id: z.string(), title: z.string(), category: z.string(), level: z.enum(["must", "should"]) }),
  ),
  entrants: z.array(
    z.object({
      name: z.string(),
      kind: z.enum(["model", "scripted", "harness", "reference", "mutant"]),
      note: z.string().optional(),
    }),
  ),
  candidates: z.array(storedCandidate),
});

const verdictEntry = z.object({
  format: z.literal(1),
  candidate: z.string(),
  fingerprint: z.string(),
  case: z.string(),
  verdict: z.enum(["error", "unsupported", "fail", "control-failed", "flaky", "pass"]),
  durationMs: z.number(),
});

export type StoredCandidate = z.infer<typeof storedCandidate>;
export type StudyIndex = z.infer<typeof studyIndex>;
export type VerdictEntry = z.infer<typeof verdictEntry>;

export function isStudyFolder(folder: string): boolean {
  return existsSync(join(folder, INDEX_FILE));
}

export function readIndex(folder: string): StudyIndex {
  const file = join(folder, INDEX_FILE);
  try {
    return studyIndex.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    const message = "this is damaged, or comes from a newer Standin; remove it, and score writes it again";
    throw new InvalidInput([{ file, message }]);
  }
}

export function writeIndex(folder: string, index: StudyIndex): void {
  replaceFile(join(folder, INDEX_FILE), `${JSON.stringify(index, null, 2)}\n`);
}

/** Each suite has a folder of its own, so that the verdicts of two can never mix. */
export function scoresFolder(folder: string, { suiteDigest }: StudyIndex): string {
  return join(folder, "scores", suiteDigest.slice("sha256:".length).slice(0, 16));
}

export function tracesFolder(folder: string, index: StudyIndex): string {
  return join(scoresFolder(folder, index), "traces");
}

export function journalFile(folder: string, index: StudyIndex): string {
  return join(scoresFolder(folder, index), "verdicts.jsonl");
}

/** By candidate, then by case: the latest verdict, if it is of the candidate as it now is. */
export function readVerdicts(folder: string, index: StudyIndex): Map<string, Map<string, VerdictEntry>> {
  const entries = Map.groupBy(readJournal(journalFile(folder, index), verdictEntry), ({ candidate }) => candidate);
  return new Map(
    index.candidates.map(({ name, fingerprint }) => {
      const latest = new Map(entries.get(name)?.map((entry) => [entry.case, entry]));
      return [name, new Map([...latest].filter(([, entry]) => entry.fingerprint === fingerprint))];
    }),
  );
}
