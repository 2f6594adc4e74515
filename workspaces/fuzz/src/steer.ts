import { setImmediate } from "node:timers/promises";
import * as fc from "fast-check";
import { errorOf, faultOf, type Turn } from "standin/case";
import type { Abilities } from "./abilities.ts";
import { featuresOf, OUTLIVES_CANCEL, setbackIn } from "./behaviour.ts";
import type { Corpus } from "./corpus.ts";
import { drawn, freshPlans } from "./generate.ts";
import { mutationsOf } from "./mutate.ts";
import { allTurnsOf, isSetback, type Plan, processesOf } from "./plan.ts";

/** Drawing a plan costs a small part of running one. */
const FRESH_CANDIDATES = 5;
const LAUNCHES_PER_HANG = 30;
const LAUNCHES_PER_RETRY = 0.25;
const LAUNCHES_PER_SECOND = 1;

export interface Sources {
  abilities: Abilities;
  /** Plans to mutate, in place of sessions from nothing. */
  given: Plan[];
  /** Without one, plans are drawn blindly. */
  corpus?: Corpus;
  /** From 0 to 1: how much of its promise a plan is likely to keep. */
  worth?(plan: Plan): number;
}

/** Without the turns behind a setback at which this harness has always stopped. */
function likelyPart(plan: Plan, { seen }: Corpus): Plan {
  const runs = plan.runs.map((run) => {
    const end = run.turns.map(setbackIn).findIndex((it) => seen.has(`stops at ${it}`) && !seen.has(`survives ${it}`));
    return end < 0 || end === run.turns.length - 1
      ? run
      : { ...run, turns: run.turns.slice(0, end + 1), interruption: undefined };
  });
  return { ...plan, runs };
}

/** For how long the script itself keeps a harness waiting at this turn. */
function secondsAt(turn: Turn): number {
  const isSlow = ["stall", "keep-alive-only", "refuse"].includes(faultOf(turn)?.kind ?? "");
  return Number(isSlow) + (errorOf(turn)?.retryAfterMs ?? 0) / 1000;
}

/** In launches. A hang lasts until the timeout, and a harness waits before each retry. */
function costOf(plan: Plan, { seen }: Corpus): number {
  const { runs, tidy } = plan;
  const hangs = runs.filter((run) => {
    const outlives = tidy && seen.has(OUTLIVES_CANCEL) && ["command", "calls"].includes(run.interruption?.during ?? "");
    return outlives || allTurnsOf([run]).some((turn) => seen.has(`hangs at ${faultOf(turn)?.kind}`));
  });
  const waits = allTurnsOf(runs)
    .filter(isSetback)
    .reduce((sum, turn) => sum + LAUNCHES_PER_RETRY + LAUNCHES_PER_SECOND * secondsAt(turn), 0);
  return 1 + processesOf(runs).length + LAUNCHES_PER_HANG * hangs.length + waits;
}

/** One generation. With a corpus, each plan is the one of several that promises most of what traces have rarely shown. */
export async function nextPlans(seeds: number[], { abilities, given, corpus, worth }: Sources): Promise<Plan[]> {
  const mutated = (plans: Plan[]): fc.Arbitrary<Plan> =>
    fc.nat(plans.length - 1).chain((index) => mutationsOf(plans[index] as Plan, abilities));
  const explore = given.length > 0 ? mutated(given) : freshPlans(abilities);
  if (!corpus) return Promise.all(seeds.map((seed) => drawn(explore, seed)));

  const kin = corpus.plans.filter(({ origin }) =>
    given.length === 0 ? !origin : given.some((plan) => Bun.deepEquals(plan.origin, origin)),
  );
  const sources = [...Array.from({ length: FRESH_CANDIDATES }, () => explore), ...(kin.length ? [mutated(kin)] : [])];
  const expected = new Map(corpus.seen);
  const plans: Plan[] = [];
  for (const seed of seeds) {
    const candidates = (await drawn(fc.tuple(...sources), seed)).map((plan) => {
      const likely = likelyPart(plan, corpus);
      const features = featuresOf(likely);
      const rarity = features.reduce((sum, feature) => sum + 1 / (1 + (expected.get(feature) ?? 0)), 0);
      return { plan, features, promise: (rarity * (worth?.(likely) ?? 1)) / Math.sqrt(costOf(likely, corpus)) };
    });
    const best = candidates.reduce((a, b) => (b.promise > a.promise ? b : a));
    for (const feature of best.features) expected.set(feature, (expected.get(feature) ?? 0) + 1);
    plans.push(best.plan);
    // Sessions elsewhere in this process are waiting for their replies.
    await setImmediate();
  }
  return plans;
}
