import { existsSync } from "node:fs";
import { join } from "node:path";
import { readStored, writeStored } from "standin/engine";
import { z } from "zod";
import { storedCandidate, taskConditions } from "../study/study-folder.ts";
import { scoresFolder } from "../study/verdicts.ts";

const INDEX_FILE = "evolution.json";

const storedSet = z.object({
  name: z.string(),
  digest: z.string().regex(/^sha256:[0-9a-f]{64}$/),
  items: z.array(z.object({ id: z.string(), title: z.string() })),
  tasks: taskConditions.optional(),
});

const round = z.object({
  /** `idle` ran into a limit with nothing changed. `silent` could only declare, and did not. */
  outcome: z.enum(["submitted", "form-failed", "idle", "declared", "silent"]),
  message: z.string(),
  /** The version that it made, or declared. */
  version: z.string().optional(),
  digest: z.string().optional(),
  hints: z.string().optional(),
  /** What the builder left for its next round. */
  notes: z.string(),
  tokens: z.number(),
});

const evolutionIndex = z.object({
  format: z.literal(1),
  title: z.string(),
  description: z.string().optional(),
  /** `order` is a digest of all that the rounds depend on. */
  builder: z
    .object({ order: z.string(), model: z.string(), harness: z.string(), scripted: z.boolean(), budget: z.int() })
    .optional(),
  repeats: z.int(),
  feedback: z.array(storedSet),
  heldOut: storedSet,
  /** `source` is where one came from: a round, or a harness's name. */
  versions: z.array(
    storedCandidate.pick({ name: true, digest: true, fingerprint: true, size: true }).extend({ source: z.string() }),
  ),
  rounds: z.array(round),
});

export type StoredSet = z.infer<typeof storedSet>;
export type Round = z.infer<typeof round>;
export type EvolutionIndex = z.infer<typeof evolutionIndex>;

export function isEvolutionFolder(folder: string): boolean {
  return existsSync(join(folder, INDEX_FILE));
}

export function readEvolution(folder: string): EvolutionIndex {
  return readStored(join(folder, INDEX_FILE), evolutionIndex, "index of an evolution");
}

export function writeEvolution(folder: string, index: EvolutionIndex): void {
  writeStored(join(folder, INDEX_FILE), index);
}

/** `run` counts from 1. */
export function runFolder(folder: string, { digest }: { digest: string }, run: number): string {
  return join(scoresFolder(folder, digest), String(run));
}

export function evaluationsUsed({ rounds }: Pick<EvolutionIndex, "rounds">): number {
  return rounds.filter(({ outcome }) => outcome === "submitted" || outcome === "form-failed").length;
}

/** `default`: the builder never declared, so its latest version stands. `list`: the last of a given list. */
export interface Declaration {
  version: string;
  by: "builder" | "default" | "list";
}

/** Null while the builder has more to do. */
export function declarationOf({ builder, rounds, versions }: EvolutionIndex): Declaration | null {
  const [last, latest] = [rounds.at(-1), versions.at(-1)?.name ?? ""];
  if (!builder) return { version: latest, by: "list" };
  if (last?.outcome === "declared") return { version: last.version ?? latest, by: "builder" };
  return last?.outcome === "silent" ? { version: latest, by: "default" } : null;
}

/** How often a version runs each set. The two that the gain rests on are repeated, and so measure the noise. */
export function runsDue(index: EvolutionIndex, version: string): number {
  return [index.versions[0]?.name, declarationOf(index)?.version].includes(version) ? index.repeats : 1;
}
