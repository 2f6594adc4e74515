import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InvalidInput } from "standin/case";
import { replaceFile } from "standin/engine";
import { z } from "zod";
import type { Plan } from "./plan.ts";

const MAX_PLANS = 2000;

const stored = z.object({
  format: z.literal(1),
  features: z.array(z.string()),
  plans: z.array(
    z.looseObject({
      files: z.record(z.string(), z.unknown()),
      runs: z.array(z.looseObject({ turns: z.array(z.looseObject({})) })).min(1),
    }),
  ),
});

/** The plans that each showed something new, and all that has been seen. */
export interface Corpus {
  features: Set<string>;
  plans: Plan[];
}

function fileOf(folder: string, harness: string): string {
  return join(folder, ".corpus", `${harness}.json`);
}

export function readCorpus(folder: string, harness: string): Corpus {
  const file = fileOf(folder, harness);
  if (!existsSync(file)) return { features: new Set(), plans: [] };
  try {
    const data = JSON.parse(readFileSync(file, "utf8"));
    return { features: new Set(stored.parse(data).features), plans: data.plans };
  } catch {
    throw new InvalidInput([
      { file, message: "this corpus is damaged, or comes from a newer Standin; remove it to start afresh" },
    ]);
  }
}

export function writeCorpus(folder: string, harness: string, { features, plans }: Corpus): void {
  replaceFile(fileOf(folder, harness), JSON.stringify({ format: 1, features: [...features], plans }));
}

export function offer(corpus: Corpus, plan: Plan, features: string[]): void {
  if (features.every((feature) => corpus.features.has(feature))) return;
  for (const feature of features) corpus.features.add(feature);
  corpus.plans = [...corpus.plans, plan].slice(-MAX_PLANS);
}
