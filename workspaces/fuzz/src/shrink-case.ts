import { isDeepStrictEqual } from "node:util";
import { type Case, listOf, STANDING_INVARIANTS, UsageError } from "standin/case";
import type { Station } from "standin/engine";
import { caseWaves } from "./shrinking/case-waves.ts";
import { soundAs } from "./shrinking/fairness.ts";
import { withoutUnnamedFixtures } from "./shrinking/files.ts";
import { focused } from "./shrinking/focus.ts";
import { type Failure, isSame } from "./shrinking/same-failure.ts";
import { smallest } from "./shrinking/search.ts";
import { caseFrom, type Draft, standalone, tidiedDraft } from "./shrinking/standalone.ts";
import {
  type Bench,
  isFlaky,
  type Odds,
  objectionOf,
  oddsOf,
  oddsOfMany,
  playOften,
  showing,
  triesFor,
} from "./shrinking/trials.ts";
import { keepsTheWork } from "./shrinking/unwitnessed.ts";

const CONFIRMATIONS = 2;
/** A script that has lost a turn can break these on any harness. The other invariants hold for every script. */
const OF_THE_SCRIPT = ["script-followed", "terminates"];

export interface ShrinkOrder extends Bench {
  /** A harness that the user knows to pass the case. */
  good?: Station;
  /** Harnesses that may pass it. */
  others: Station[];
  /** How often a case is played before it counts as passing. Default: as often as its failure is found to need. */
  repeat?: number;
  timeMs: number;
  /** Called with each smaller case, and with an earlier one if the last does not fail again. */
  onSmaller(shrunk: Shrunk): void;
}

export interface Shrunk {
  draft: Draft;
  message: string;
  /** The harnesses that pass it. */
  witnesses: Station[];
  /** No harness passes it, so only what plainly has no bearing was removed. */
  isUnwitnessed: boolean;
}

export interface ShrinkOutcome extends Shrunk {
  /** Of the original, if it fails only at times. */
  flaky?: Pick<Odds, "failed" | "played">;
  timedOut: boolean;
}

function needsWitness({ invariants }: Draft, { first: { check } }: Failure): boolean {
  return (
    OF_THE_SCRIPT.includes(check) || ![...STANDING_INVARIANTS, ...listOf(invariants)].some((name) => name === check)
  );
}

/** The smallest case that fails as this one does, and that each harness which passes this one passes too. */
export async function shrinkCase(original: Case, order: ShrinkOrder): Promise<ShrinkOutcome> {
  const { station, good, repeat, workers, abort } = order;
  const deadline = performance.now() + order.timeMs;
  const isOver = (): boolean => performance.now() > deadline || Boolean(abort?.aborted);
  let odds = await oddsOf(original, order, repeat);
  const whole = standalone(original, odds.failure.first.session);
  const isSound = soundAs(odds.failure.first.session > 0 ? (caseFrom(whole) ?? original) : original, whole);

  const witnesses: Station[] = [];
  const objections = new Map<Station, string>();
  const callWitnesses = async (testCase: Case): Promise<void> => {
    for (const other of [...listOf(good), ...order.others].filter((one) => !witnesses.includes(one))) {
      const objection = await objectionOf(other, testCase, order);
      if (objection) objections.set(other, objection);
      else witnesses.push(other);
    }
  };

  const cases = new WeakMap<Draft, Case>();
  const failures = new WeakMap<Draft, Failure>();
  const admitted = (edited: Draft): Draft | undefined => {
    const draft = tidiedDraft(edited);
    const testCase = caseFrom(draft);
    if (!testCase || !isSound(testCase, draft)) return undefined;
    cases.set(draft, testCase);
    return draft;
  };
  const playable = (draft: Draft): Case => cases.get(draft) as Case;
  const stillFails = async (draft: Draft, tries = repeat ?? triesFor(odds)): Promise<boolean> => {
    const failure = await showing(odds.failure, playable(draft), tries, order);
    if (!failure) return false;
    failures.set(draft, failure);
    for (const witness of witnesses) if (await objectionOf(witness, playable(draft), order)) return false;
    return true;
  };
  const recurs = async (draft: Draft): Promise<boolean> => {
    if (isFlaky(odds)) return stillFails(draft, 2 * (repeat ?? triesFor(odds)));
    return (await playOften(playable(draft), CONFIRMATIONS, order)).every((failure) => isSame(failure, odds.failure));
  };

  const steps: Draft[] = [];
  const last = (): Draft => steps.at(-1) as Draft;
  const shrunk = (): Shrunk => ({
    draft: last(),
    message: (failures.get(last()) ?? odds.failure).first.message,
    witnesses: [...witnesses],
    isUnwitnessed: witnesses.length === 0 && needsWitness(whole, odds.failure),
  });
  const keep = (draft: Draft): void => {
    steps.push(draft);
    order.onSmaller(shrunk());
  };

  const begin = async (): Promise<Draft> => {
    const forms = [...focused(whole, odds.failure), whole];
    for (const form of [...forms, ...(forms.map(withoutUnnamedFixtures) as Draft[])]) {
      const draft = admitted(form);
      if (draft && (await stillFails(draft, Math.max(repeat ?? triesFor(odds), isFlaky(odds) ? 10 : 1)))) return draft;
    }
    if (!caseFrom(whole)) throw new UsageError("with its copies written out, the case is too large for one file");
    throw new Error("the case did not fail in the same way again, once it was written as one file");
  };

  const search = async (): Promise<void> => {
    const { isUnwitnessed } = shrunk();
    const mayGo = isUnwitnessed ? keepsTheWork(last(), failures.get(last()) as Failure) : () => true;
    const allowed = { texts: !isUnwitnessed, scripts: station.sandbox !== "none" };
    // Outside a sandbox, `rm -r $FOLDER/*` must not lose its variable.
    const isSafe = ({ env }: Draft): boolean => allowed.scripts || isDeepStrictEqual(env, whole.env);
    const admit = (draft: Draft): Draft | undefined => (mayGo(draft) && isSafe(draft) ? admitted(draft) : undefined);
    const shrinking = {
      stillFails: (draft: Draft) => stillFails(draft),
      budget: Infinity,
      workers,
      isOver,
      onProgress: keep,
    };
    await smallest(last(), { waves: (current) => caseWaves(current, allowed), admit }, shrinking);
    // What kept a witness from passing may have gone.
    if (isUnwitnessed && !isOver()) await callWitnesses(playable(last()));
    if (isUnwitnessed && witnesses.length > 0) await search();
  };

  await callWitnesses(original);
  const start = await begin();
  // To speak for the broken check, a harness need not pass the others.
  await callWitnesses(playable(start));
  if (good && !witnesses.includes(good))
    throw new UsageError(`the case must pass on the good harness, but it gives ${objections.get(good)}`);
  keep(start);
  await search();

  let holds = await recurs(last());
  if (!holds && !isFlaky(odds)) {
    // The first plays may all have failed by chance.
    odds = await oddsOfMany(original, order);
    if (isFlaky(odds)) await search();
    holds = isFlaky(odds) && (await recurs(last()));
  }
  // A race may have let some steps through by luck.
  for (let back = 1; !holds && steps.length > 1; back *= 2) {
    steps.length = Math.max(1, steps.length - back);
    holds = await recurs(last());
  }
  order.onSmaller(shrunk());
  return { ...shrunk(), ...(isFlaky(odds) && { flaky: odds }), timedOut: performance.now() > deadline };
}
