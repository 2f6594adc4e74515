import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { type Case, loadCases, staysInside } from "standin/case";
import { acceptedSchema, readStored, replaceFile } from "standin/engine";
import { z } from "zod";
import { storedPlan } from "./corpus.ts";
import type { Finding } from "./findings.ts";
import type { Known } from "./known.ts";

// The findings that campaigns have left in a folder. To delete a finding's case is to forget it.

const inFolder = z.string().refine(staysInside);

const noteSchema = acceptedSchema.omit({ case: true }).extend({
  file: inFolder,
  trace: inFolder,
  doubtful: z.boolean().optional(),
  /** Only of one that still waits to be shrunk. */
  plan: storedPlan.optional(),
});

const notesSchema = z.object({ format: z.literal(1), findings: z.array(noteSchema) });

export type Note = z.infer<typeof noteSchema>;

function fileOf(out: string, harness: string): string {
  return join(out, ".corpus", `${harness}.findings.json`);
}

export function readNotes(out: string, harness: string): Note[] {
  const file = fileOf(out, harness);
  if (!existsSync(file)) return [];
  return readStored(file, notesSchema, "list of findings", "remove it to start afresh")
    .findings.map((note) => ({ ...note, file: join(out, note.file), trace: join(out, note.trace) }))
    .filter((note) => existsSync(note.file));
}

export function noteOf({ level, breaks, cause, flaky, doubtful, file, trace, state, plan }: Finding): Note {
  return { level, breaks, cause, flaky, doubtful, file, trace, plan: state === "settled" ? undefined : plan };
}

/** Of two notes on one file, the later holds. */
export function writeNotes(out: string, harness: string, notes: Note[]): void {
  const findings = [...new Map(notes.map((note) => [note.file, note])).values()].map((note) => ({
    ...note,
    file: relative(out, note.file),
    trace: relative(out, note.trace),
  }));
  const file = fileOf(out, harness);
  if (findings.length > 0 || existsSync(file)) replaceFile(file, JSON.stringify({ format: 1, findings }));
}

/** A doubtful finding would excuse a true defect that fails in the same words. */
export function knownFrom(notes: Note[]): Known[] {
  return notes
    .filter(({ plan, doubtful }) => !plan && !doubtful)
    .map((note) => {
      const testCase: Case = { ...(loadCases([note.file])[0] as Case), incidentalWire: true };
      return { ...note, from: "campaign", name: basename(note.file, ".yaml"), testCase, hits: 0 };
    });
}
