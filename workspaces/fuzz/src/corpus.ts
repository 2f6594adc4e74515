import { existsSync } from "node:fs";
import { join } from "node:path";
import { readStored, replaceFile } from "standin/engine";
import { z } from "zod";
import type { Plan } from "./plan.ts";

const MAX_PLANS = 500;

const planOutline = z.object({
  files: z.record(z.string(), z.unknown()),
  runs: z.array(z.object({ turns: z.array(z.object({})) })).min(1),
});

/** Only checked, as parsing would reorder a plan's keys. */
export const storedPlan = z.custom<Plan>((plan) => planOutline.safeParse(plan).success);

const storedCorpus = z.object({
  format: z.literal(1),
  seen: z.record(z.string(), z.number()),
  plans: z.array(storedPlan),
});

/** The plans that each showed something new, and all that has been seen. */
export interface Corpus {
  /** In how many sessions each feature has shown. */
  seen: Map<string, number>;
  plans: Plan[];
}

function fileOf(folder: string, harness: string): string {
  return join(folder, ".corpus", `${harness}.json`);
}

export function readCorpus(folder: string, harness: string): Corpus {
  const file = fileOf(folder, harness);
  if (!existsSync(file)) return { seen: new Map(), plans: [] };
  const { seen, plans } = readStored(file, storedCorpus, "corpus", "remove it to start afresh");
  return { seen: new Map(Object.entries(seen)), plans };
}

export function writeCorpus(folder: string, harness: string, { seen, plans }: Corpus): void {
  replaceFile(fileOf(folder, harness), JSON.stringify({ format: 1, seen: Object.fromEntries(seen), plans }));
}

/** Counts what a session showed. Its plan is kept if it passed and showed something new. */
export function offer(corpus: Corpus, plan: Plan, features: string[], passed: boolean): void {
  const { seen } = corpus;
  const isNew = features.some((feature) => !seen.has(feature));
  if (isNew && passed) corpus.plans = [...corpus.plans, plan].slice(-MAX_PLANS);
  for (const feature of features) seen.set(feature, (seen.get(feature) ?? 0) + 1);
}
