import { featuresOf } from "./behaviour.ts";
import { type Corpus, offer } from "./corpus.ts";
import type { Plan } from "./plan.ts";
import { nextPlans, type Sources } from "./steer.ts";
import { samplerOf } from "./variants/sampler.ts";
import type { Subject } from "./variants/subject.ts";
import { planFor } from "./varying.ts";

const DRAWN_AT_ONCE = 8;
const SAVED_EVERY = 32;
/** How many sessions may begin behind one that has not ended. The lag starts small, while each session teaches most. */
const LAG = { least: 24, most: 128 };

/** The sessions of a campaign. Each is drawn from what a fixed number of earlier ones showed, whichever end first. */
export interface Draws {
  /** Undefined while it needs a session that has not ended, and after the last. */
  next(): Promise<{ plan: Plan; session: number } | undefined>;
  isSpent(): boolean;
  report(session: number, features: string[], passed: boolean): void;
  /** Puts all that was reported into the corpus. */
  close(): void;
}

interface Drawn {
  plan: Plan;
  promised: string[];
  shown?: { features: string[]; passed: boolean };
}

export function openDraws(
  seed: number,
  runs: number,
  sources: Sources & { subjects: Subject[] },
  save: (corpus: Corpus) => void,
): Draws {
  const { corpus, given, subjects } = sources;
  const nextVariant = samplerOf(subjects);
  // Of given cases, variants and mutations take turns. An author who wrote `anyOrder` gets more of the variants.
  const cycle = subjects.some(({ groups }) => groups.length > 0) ? 4 : 2;
  const isVariant = (index: number): boolean => subjects.length > 0 && (given.length === 0 || (index + 1) % cycle > 0);
  const open = new Map<number, Drawn>();
  let [drawn, begun, learnt] = [0, 0, 0];

  const learn = (session: number): void => {
    const { plan, shown } = open.get(session) as Drawn;
    open.delete(session);
    if (corpus && shown) offer(corpus, plan, shown.features, shown.passed && !plan.variant);
  };

  const drawMore = async (): Promise<void> => {
    const needed = drawn - Math.min(Math.max(LAG.least, drawn >> 1), LAG.most);
    while (learnt < needed && open.get(learnt + 1)?.shown) {
      learn(++learnt);
      if (corpus && learnt % SAVED_EVERY === 0) save(corpus);
    }
    if (learnt < needed) return;
    const seen = new Map(corpus?.seen);
    for (const { promised } of open.values()) for (const it of promised) seen.set(it, (seen.get(it) ?? 0) + 1);
    const seeds = Array.from({ length: Math.min(DRAWN_AT_ONCE, runs - drawn) }, (_, index) =>
      Bun.hash.xxHash32(`${seed} ${drawn + index + 1}`),
    );
    const ofOthers = seeds.filter((_, index) => !isVariant(index));
    const others = await nextPlans(ofOthers, { ...sources, corpus: corpus && { ...corpus, seen } });
    for (const [index, own] of seeds.entries()) {
      const plan = isVariant(index) ? planFor(await nextVariant(own)) : (others.shift() as Plan);
      open.set(++drawn, { plan, promised: corpus ? featuresOf(plan) : [] });
    }
  };

  return {
    async next() {
      if (begun === drawn && drawn < runs) await drawMore();
      return begun < drawn ? { plan: (open.get(++begun) as Drawn).plan, session: begun } : undefined;
    },
    isSpent: () => begun >= runs,
    report(session, features, passed) {
      (open.get(session) as Drawn).shown = { features, passed };
    },
    close() {
      for (const session of [...open.keys()]) learn(session);
      if (corpus) save(corpus);
    },
  };
}
