import { expect, test } from "bun:test";
import { compareTrials } from "./compare.ts";

/** `undefined` has not run, and `null` is an error. */
const trials = (harness, executor, passes, cost = {}) =>
  passes.map((passed, n) => ({
    ...{ harness, executor, id: `c${n}`, scored: true },
    outcome: passed === undefined ? undefined : { passed, tokens: 100, calls: 10, duplicateCalls: 1, ...cost },
  }));

test("each executor is set against the first in score, rank, tokens and duplicate calls", () => {
  const { standings, flips } = compareTrials([
    ...trials("a", "own", [1, 1, 1, 0]),
    ...trials("b", "own", [1, 1, 0, 0]),
    ...trials("a", "other", [0, 0, 0, 1], { tokens: 150, duplicateCalls: 8 }),
    ...trials("b", "other", [1, 1, 0, 0]),
  ]);
  expect(standings.map(({ score, rank, change }) => [score, rank, change])).toEqual([
    [75, 1, null],
    [25, 2, { score: -50, rank: 1, tokens: 200, tokensPercent: 50, duplicateRate: 70 }],
    [50, 2, null],
    [50, 1, { score: 0, rank: -1, tokens: 0, tokensPercent: 0, duplicateRate: 0 }],
  ]);
  expect(flips.map(({ id, direction }) => `${id} ${direction}`)).toEqual([
    "c0 lost",
    "c1 lost",
    "c2 lost",
    "c3 gained",
  ]);
});

test("an error or a missing verdict is no flip and no change, and leaves no rank", () => {
  const { standings, flips, errors } = compareTrials([
    ...trials("a", "own", [1, 1, 1, 1]),
    ...trials("b", "own", [1, 1, 1, 1]),
    ...trials("a", "other", [1, 1, null, undefined]),
    ...trials("b", "other", [null, null, null, null]),
  ]);
  expect([flips, errors.length]).toEqual([[], 5]);
  expect(standings[1]).toMatchObject({
    score: 50,
    unjudged: 2,
    rank: null,
    change: { score: 0, tokens: 0, rank: null },
  });
  expect(standings[3]).toMatchObject({ score: null, change: null });
});

test("a should case flips, but is not scored", () => {
  const [first, second] = [trials("a", "own", [1, 1]), trials("a", "other", [1, 0])];
  first[1].scored = second[1].scored = false;
  const { standings, flips } = compareTrials([...first, ...second]);
  expect([standings[1].score, standings[1].change.score, flips.length]).toEqual([100, 0, 1]);
});
