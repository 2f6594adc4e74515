import { isDeepStrictEqual } from "node:util";
import { type Case, UsageError } from "standin/case";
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
  oddsOf,
  oddsOfMany,
  playOften,
  showing,
  triesFor,
} from "./shrinking/trials.ts";
import { keepsTheWork } from "./shrinking/unwitnessed.ts";
import { type Candidates, needsWitness, witnessesAmong } from "./shrinking/witnesses.ts";

const CONFIRMATIONS = 2;

export interface ShrinkOrder extends Bench, Candidates {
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

/** The smallest case that fails as this one does, and that each harness which passes this one passes too. */
export async function shrinkCase(given: Case, order: ShrinkOrder): Promise<ShrinkOutcome> {
  const { station, repeat, workers, abort } = order;
  const deadline = performance.now() + order.timeMs;
  const isOver = (): boolean => performance.now() > deadline || Boolean(abort?.aborted);
  // A failure is placed by its span, and rows and aliases give several values the same one.
  const original = { ...(caseFrom(standalone(given)) ?? given), copiedFolders: given.copiedFolders };
  let odds = await oddsOf(original, order, repeat);
  const whole = standalone(original, odds.failure.first.session);
  const isSound = soundAs(odds.failure.first.session > 0 ? (caseFrom(whole) ?? original) : original, whole);
  const witnesses = witnessesAmong(order, order);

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
    return witnesses.allPass(playable(draft));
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
    witnesses: [...witnesses.sworn],
    isUnwitnessed: witnesses.sworn.length === 0 && needsWitness(whole, odds.failure),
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
    if (isUnwitnessed && !isOver()) await witnesses.call(playable(last()));
    if (isUnwitnessed && witnesses.sworn.length > 0) await search();
  };

  await witnesses.call(original);
  const start = await begin();
  // To speak for the broken check, a harness need not pass the others.
  await witnesses.call(playable(start));
  witnesses.requireGood();
  keep(start);
  await search();
  const timedOut = isOver();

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
  return { ...shrunk(), ...(isFlaky(odds) && { flaky: odds }), timedOut };
}
