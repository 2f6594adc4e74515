import { expect, test } from "bun:test";
import { startWatchdog } from "./watchdog.ts";

/** How often the watchdog asks before it gives up, when each answer is the time starved so far. */
function looks(limitMs, starvedSoFar) {
  let count = 0;
  return new Promise((resolve) =>
    startWatchdog(
      limitMs,
      async () => starvedSoFar(++count),
      () => resolve(count),
    ),
  );
}

test("a harness that had a core all along gets no more time", async () => {
  expect(await looks(100, () => 0)).toBe(1);
});

test("time spent waiting for a core is granted once", async () => {
  expect(await looks(100, () => 260)).toBe(2);
});

test("a harness that is starved without end is stopped all the same", async () => {
  expect(await looks(100, (count) => count * 1e6)).toBe(2);
});
