import { availableParallelism } from "node:os";
import * as fc from "fast-check";
import type { Case } from "standin/case";
import { attemptCase, type Station } from "standin/engine";
import { type Judgement, judge } from "standin/judge";
import type { Trace } from "standin/trace";
import { type Abilities, abilitiesOf, UnfitHarness } from "./abilities.ts";
import { featuresOf, firedIn } from "./behaviour.ts";
import { caseOf } from "./case-text.ts";
import { offer, readCorpus, writeCorpus } from "./corpus.ts";
import { type Finding, leadingFailure } from "./findings.ts";
import { followUp, type Inquiry } from "./follow-up.ts";
import { drawn, freshPlans } from "./generate.ts";
import { mutationsOf, planOf } from "./mutate.ts";
import { disruptionsOf, type Plan } from "./plan.ts";
import { specOf } from "./spec-of.ts";

/** A generation is drawn from what the earlier ones left, so its size, unlike the number of workers, shapes the search. */
const GENERATION = 32;

export interface CampaignOptions {
  seed: number;
  runs: number;
  timeMs?: number;
  /** The folder for findings and the corpus. */
  out: string;
  /** Cases to mutate, in place of sessions from nothing. */
  cases?: Case[];
  /** Mutate the sessions that showed something new. */
  steer?: boolean;
  workers?: number;
  abort?: AbortSignal;
  /** Ends the campaign early. */
  isEnough?(finding: Finding): boolean;
  onProgress?(campaign: Campaign): void;
}

export interface Campaign {
  sessions: number;
  unsupported: number;
  /** The messages of sessions that the bench could not run. */
  errors: string[];
  findings: Finding[];
  flaky: Finding[];
  /** Given cases that were left out, and why. */
  leftOut: { id: string; reason: string }[];
  disruptions: Map<string, { planned: number; fired: number }>;
  abilities: Abilities;
}

interface Outcome extends Judgement {
  fired: string[];
  features: string[];
}

async function inParallel<Item, Output>(
  items: Item[],
  workers: number,
  work: (item: Item) => Promise<Output | undefined>,
): Promise<(Output | undefined)[]> {
  const outputs: (Output | undefined)[] = [];
  const waiting = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of waiting) outputs[index] = await work(item);
  };
  await Promise.all(Array.from({ length: workers }, worker));
  return outputs;
}

/** A case that already fails would make each of its mutations a finding. */
async function startingPlans(
  cases: Case[],
  campaign: Campaign,
  workers: number,
  play: (plan: Plan) => Promise<Trace>,
): Promise<Plan[]> {
  const plans = await inParallel(cases, workers, async (testCase) => {
    const plan = planOf(testCase);
    const [failure] = typeof plan === "string" ? [] : judge(await play(plan)).failures;
    return failure ? `it does not pass as it is: ${failure.message.split("\n")[0]}` : plan;
  });
  campaign.leftOut = cases.flatMap(({ id }, index) =>
    typeof plans[index] === "string" ? [{ id, reason: plans[index] }] : [],
  );
  const usable = plans.filter((plan) => typeof plan === "object");
  const [first] = campaign.leftOut;
  if (first && usable.length === 0)
    throw new UnfitHarness(`none of the given cases can be mutated; ${first.id}: ${first.reason}`);
  return usable;
}

function count({ disruptions }: Campaign, names: string[], key: "planned" | "fired"): void {
  for (const name of names) {
    const tally = disruptions.get(name) ?? { planned: 0, fired: 0 };
    disruptions.set(name, { ...tally, [key]: tally[key] + 1 });
  }
}

export async function fuzz(station: Station, options: CampaignOptions): Promise<Campaign> {
  const { seed, runs, out, cases = [], steer = true, workers = availableParallelism(), abort } = options;
  const deadline = performance.now() + (options.timeMs ?? Infinity);
  const { name, version } = station.identity;
  const corpus = readCorpus(out, name);
  const abilities = await abilitiesOf(station, abort);
  const campaign: Campaign = {
    sessions: 0,
    unsupported: 0,
    errors: [],
    findings: [],
    flaky: [],
    leftOut: [],
    disruptions: new Map(),
    abilities,
  };
  const isLate = (): boolean => performance.now() > deadline;
  const isOver = (): boolean =>
    Boolean(abort?.aborted) || isLate() || campaign.findings.some((finding) => options.isEnough?.(finding));

  const specFor: Inquiry["specFor"] = (plan) => specOf(plan, abilities.repeatable);
  const play = (plan: Plan): Promise<Trace> => attemptCase(caseOf(specFor(plan)), station, { abort });
  const judgePlan: Inquiry["judgePlan"] = async (plan) => judge(await play(plan));
  const inquiry: Inquiry = {
    ...campaign,
    judgePlan,
    specFor,
    out,
    harness: `${name} ${version}`,
    workers,
    abort,
    isLate,
  };

  const given = await startingPlans(cases, campaign, workers, play);
  const mutated = (plans: Plan[]): fc.Arbitrary<Plan> =>
    fc.nat(plans.length - 1).chain((index) => mutationsOf(plans[index] as Plan, abilities));
  const explore = given.length > 0 ? mutated(given) : freshPlans(abilities);

  const runOne = async (plan: Plan): Promise<Outcome | undefined> => {
    if (isOver()) return undefined;
    const trace = await play(plan);
    if (abort?.aborted) return undefined;
    campaign.sessions++;
    options.onProgress?.(campaign);
    return { ...judge(trace), fired: firedIn(trace), features: featuresOf(trace) };
  };

  for (let first = 0; first < runs && !isOver(); first += GENERATION) {
    const kin = corpus.plans.filter(({ origin }) =>
      given.length === 0 ? !origin : given.some((plan) => Bun.deepEquals(plan.origin, origin)),
    );
    const source = steer && kin.length > 0 ? fc.oneof(explore, mutated(kin)) : explore;
    const numbers = Array.from({ length: Math.min(GENERATION, runs - first) }, (_, index) => first + index + 1);
    const plans = await Promise.all(numbers.map((number) => drawn(source, Bun.hash.xxHash32(`${seed} ${number}`))));
    for (const [index, outcome] of (await inParallel(plans, workers, runOne)).entries()) {
      const plan = plans[index];
      if (!outcome || !plan) continue;
      count(campaign, disruptionsOf(plan), "planned");
      count(campaign, outcome.fired, "fired");
      const failure = leadingFailure(outcome.failures);
      if (outcome.verdict === "pass") offer(corpus, plan, outcome.features);
      else if (outcome.verdict === "unsupported") campaign.unsupported++;
      else if (outcome.verdict === "error") campaign.errors.push(failure?.message ?? "");
      else if (
        outcome.verdict === "fail" &&
        failure &&
        !campaign.findings.some((finding) => options.isEnough?.(finding))
      ) {
        await followUp(plan, failure, first + index + 1, inquiry);
      }
      options.onProgress?.(campaign);
    }
    if (steer) writeCorpus(out, name, corpus);
    // A bench that is broken, or a harness that has changed, would only repeat itself.
    if (campaign.errors.length >= GENERATION) break;
  }
  return campaign;
}
