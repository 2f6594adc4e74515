import { type Case, listOf, STANDING_INVARIANTS, UsageError } from "standin/case";
import type { Station } from "standin/engine";
import { judge } from "standin/judge";
import type { Failure } from "./same-failure.ts";
import type { Draft } from "./standalone.ts";
import { type Bench, play } from "./trials.ts";

// Without the turn that does the work, a case fails on any harness. One that passed it and now fails shows that.

/** A script that has lost a turn can break these on any harness. The other invariants hold for every script. */
const OF_THE_SCRIPT = ["script-followed", "terminates"];

export interface Candidates {
  /** A harness that the user knows to pass the case. */
  good?: Station;
  /** Harnesses that may pass it. */
  others: Station[];
}

interface Witnesses {
  /** The harnesses that have passed the case, and must pass each smaller one. */
  sworn: Station[];
  /** Adds those that pass this form of it. */
  call(testCase: Case): Promise<void>;
  allPass(testCase: Case): Promise<boolean>;
  requireGood(): void;
}

export function needsWitness({ invariants }: Draft, { first: { check } }: Failure): boolean {
  const isInvariant = [...STANDING_INVARIANTS, ...listOf(invariants)].some((name) => name === check);
  return !isInvariant || OF_THE_SCRIPT.includes(check);
}

export function witnessesAmong({ good, others }: Candidates, bench: Bench): Witnesses {
  const sworn: Station[] = [];
  const objections = new Map<Station, string>();
  const passes = async (station: Station, testCase: Case): Promise<boolean> => {
    const { verdict, failures } = judge(await play(testCase, { ...bench, station }));
    objections.set(station, `${verdict}: ${failures[0]?.message}`);
    return verdict === "pass";
  };
  return {
    sworn,
    async call(testCase) {
      for (const station of [...listOf(good), ...others])
        if (!sworn.includes(station) && (await passes(station, testCase))) sworn.push(station);
    },
    async allPass(testCase) {
      for (const station of sworn) if (!(await passes(station, testCase))) return false;
      return true;
    },
    requireGood() {
      if (good && !sworn.includes(good))
        throw new UsageError(`the case must pass on the good harness, but it gives ${objections.get(good)}`);
    },
  };
}
