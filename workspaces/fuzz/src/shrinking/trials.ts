import { type Case, UsageError } from "standin/case";
import { attemptCase, inPool, type Station } from "standin/engine";
import { judge } from "standin/judge";
import type { Trace } from "standin/trace";
import { commonTo, type Failure, failureOf, isSame } from "./same-failure.ts";

// Playing a case often enough to know whether it fails.

const FIRST_PLAYS = 3;
const PLAYS_IF_FLAKY = 10;
/** A flaky failure is played until it would be missed only this often. */
const MISS_RATE = 0.1;
const MOST_TRIES = 10;

export interface Bench {
  station: Station;
  workers: number;
  abort?: AbortSignal;
  onSession(): void;
}

/** How a case fails, and how often. */
export interface Odds {
  failure: Failure;
  failed: number;
  played: number;
}

export async function play(testCase: Case, { station, abort, onSession }: Bench): Promise<Trace> {
  const trace = await attemptCase(testCase, station, { abort });
  abort?.throwIfAborted();
  onSession();
  return trace;
}

/** Throws where a session says nothing about the harness. */
async function playJudged(testCase: Case, bench: Bench): Promise<Failure | undefined> {
  const trace = await play(testCase, bench);
  const { verdict, failures } = judge(trace);
  const [{ name }, why] = [bench.station.identity, failures[0]?.message];
  if (verdict === "unsupported")
    throw new UsageError(`the case is unsupported on ${name}, so it does not fail: ${why}`);
  if (verdict === "error") throw new Error(`the case gives an error on ${name}, and not a failure: ${why}`);
  return failureOf(trace);
}

export function playOften(testCase: Case, times: number, bench: Bench): Promise<(Failure | undefined)[]> {
  return inPool(Array.from({ length: times }), () => playJudged(testCase, bench), { workers: bench.workers });
}

/** Throws if the case never fails. One that fails only at times is played more, to learn how often. */
export async function oddsOf(testCase: Case, bench: Bench, least = FIRST_PLAYS): Promise<Odds> {
  const plays = await playOften(testCase, Math.max(least, FIRST_PLAYS), bench);
  const first = plays.find(Boolean);
  if (!first) {
    const advice = "If it fails only at times, give --repeat a higher number";
    throw new UsageError(
      `the case passes on ${bench.station.identity.name}, ${plays.length} times in a row. ${advice}`,
    );
  }
  const tally = (): Odds => {
    const failure = commonTo(
      first,
      plays.flatMap((one) => one ?? []),
    );
    return { failure, failed: plays.filter((one) => isSame(one, failure)).length, played: plays.length };
  };
  if (isFlaky(tally())) plays.push(...(await playOften(testCase, Math.max(0, PLAYS_IF_FLAKY - plays.length), bench)));
  return tally();
}

export function oddsOfMany(testCase: Case, bench: Bench): Promise<Odds> {
  return oddsOf(testCase, bench, PLAYS_IF_FLAKY);
}

export function isFlaky({ failed, played }: Odds): boolean {
  return failed < played;
}

export function triesFor({ failed, played }: Odds): number {
  return Math.min(MOST_TRIES, Math.max(1, Math.ceil(Math.log(MISS_RATE) / Math.log(1 - failed / played))));
}

/** The failure, if it shows within so many tries. A smaller case that cannot be judged just does not show it. */
export async function showing(
  known: Failure,
  testCase: Case,
  tries: number,
  bench: Bench,
): Promise<Failure | undefined> {
  for (let done = 0; done < tries; done++) {
    const failure = failureOf(await play(testCase, bench));
    if (isSame(failure, known)) return failure;
  }
  return undefined;
}
