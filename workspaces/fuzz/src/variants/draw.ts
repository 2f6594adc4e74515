import * as fc from "fast-check";
import { LEGAL_FRAMINGS, type Turn } from "standin/case";
import type { Subject } from "./subject.ts";

/** What fast-check draws of a variant. With no faults, no framings and only zeros it is the case as written. */
export interface Draw {
  faults: [site: number, fault: number][];
  framings: [site: number, framing: number][];
  /** For each turn of each group: 1 if it joins the reply before it. */
  joins: number[][];
  /** For each turn of each group: how many of those written before it it overtakes. The sum is the number of swaps. */
  jumps: number[][];
}

export const AS_WRITTEN: Draw = { faults: [], framings: [], joins: [], jumps: [] };

const CUT_TEXT = "One moment, while I think this through.";
/** It does nothing even if a harness should run it. */
const CUT_CALL = "echo this call is cut off";

/** Those that many harnesses retry. Which of them one does is found by trial. */
export const PASSING_FAULTS: Turn[] = [
  { error: "overloaded" },
  { error: "rate-limit" },
  { error: "server" },
  { fault: "drop" },
  { say: CUT_TEXT, fault: { kind: "close", at: "mid-text" } },
  { say: CUT_TEXT, fault: { kind: "error-event", at: "mid-text" } },
  { shell: CUT_CALL, fault: { kind: "reset", at: "mid-call" } },
  { shell: CUT_CALL, fault: { kind: "end-early", at: "mid-call" } },
];

const MOST_FRAMINGS = 3;
/** To survive one fault is not to survive two. */
const MOST_FAULTS = 1;
const MOST_NEARER_ORDERS = 60;

/** One at another place, or of another kind, would be no smaller, so a pair is only ever dropped. */
function pairs(sites: unknown[], kinds: readonly unknown[], most: number): fc.Arbitrary<[number, number][]> {
  const pair = fc.tuple(fc.nat(Math.max(sites.length - 1, 0)), fc.nat(kinds.length - 1));
  return fc.array(fc.noShrink(pair), { maxLength: Math.min(sites.length, most) });
}

export function drawsOf({ groups, framed, faulted }: Subject): fc.Arbitrary<Draw> {
  const perTurn = (most: (group: Subject["groups"][number], index: number) => number): fc.Arbitrary<number[][]> =>
    fc.tuple(...groups.map((group) => fc.tuple(...group.members.map((_, index) => fc.nat(most(group, index))))));
  // They are shrunk in this order, and faults are the slowest to play.
  return fc.record(
    {
      faults: pairs(faulted, PASSING_FAULTS, MOST_FAULTS),
      framings: pairs(framed, LEGAL_FRAMINGS, MOST_FRAMINGS),
      joins: perTurn(({ joins }) => Number(joins)),
      jumps: perTurn(({ reorders }, index) => (reorders ? index : 0)),
    },
    { noNullPrototype: true },
  );
}

/** The orders of so many turns that lie exactly so many swaps from the written one. */
function* ordersAt(swaps: number, turns: number): Generator<number[]> {
  if (swaps > (turns * (turns - 1)) / 2) return;
  if (turns === 0) return yield [];
  for (let last = 0; last <= Math.min(swaps, turns - 1); last++)
    for (const others of ordersAt(swaps - last, turns - 1)) yield [...others, last];
}

function* nearerOrders(jumps: number[]): Generator<number[]> {
  const distance = jumps.reduce((sum, jump) => sum + jump, 0);
  for (let swaps = 1; swaps < distance; swaps++) yield* ordersAt(swaps, jumps.length);
}

/** fast-check's own steps. They move one turn at a time and can come to rest short of the nearest order, so those follow. */
export function smallerDraws(subject: Subject, draw: Draw): Draw[] {
  const steps = drawsOf(subject)
    .shrink(draw, undefined)
    .map(({ value }) => value);
  const nearer = draw.jumps.flatMap((own, group) =>
    [...nearerOrders(own).take(MOST_NEARER_ORDERS)].map((other) => ({ ...draw, jumps: draw.jumps.with(group, other) })),
  );
  return [...steps, ...nearer];
}
