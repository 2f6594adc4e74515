import { expect, test } from "bun:test";
import { parseCase } from "standin/case";
import { estimateOf } from "./estimate.ts";
import { shardOf } from "./shards.ts";

// Every third case waits, so dealing them out in turn would give one of three shards all the waiting.
const cases = Array.from({ length: 60 }, (_, index) => {
  const wait = index % 3 === 0 ? `{ error: { kind: rate-limit, retryAfter: ${1 + (index % 7)}s } }, ` : "";
  const source = `title: T\nprompt: P\nturns: [${wait}{ say: S }]`;
  return parseCase({ id: `${100 + index}`, file: "a.yaml", root: ".", source })[0];
});
const idsOf = (some) => some.map(({ id }) => id);
const shardsOf = (all, count) => Array.from({ length: count }, (_, index) => shardOf(all, { index: index + 1, count }));

test.each([1, 3, 7, 100])("%d shards hold each case once, whatever the order of the cases", (count) => {
  const shards = shardsOf(cases, count).map(idsOf);
  expect(shards.flat().sort()).toEqual(idsOf(cases));
  expect(shardsOf(cases.toReversed(), count).map((shard) => idsOf(shard).sort())).toEqual(shards);
});

test("shards are balanced by how long their cases wait", () => {
  const waits = shardsOf(cases, 3).map((shard) => shard.reduce((sum, testCase) => sum + estimateOf(testCase), 0));
  expect(Math.min(...waits)).toBeGreaterThan(30_000);
  expect(Math.max(...waits) - Math.min(...waits)).toBeLessThan(600);
});
