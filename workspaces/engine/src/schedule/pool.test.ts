import { expect, test } from "bun:test";
import { setImmediate } from "node:timers/promises";
import { inPool } from "./pool.ts";
import { SAMPLE_MS, widthByIdleCores } from "./width.ts";

test("a limit is never passed, and outputs keep the order of the items", async () => {
  let running = 0;
  let most = 0;
  const last = Promise.withResolvers();
  const work = async (item) => {
    most = Math.max(most, ++running);
    await (item === "first" ? last.promise : setImmediate());
    if (item === "last") last.resolve();
    running--;
    return item;
  };
  const items = ["first", "second", "third", "last"];
  expect(await inPool(items, work, { workers: 2 })).toEqual(items);
  expect(most).toBe(2);
});

test("after a throw nothing more starts, and the work under way is awaited", async () => {
  const ended = [];
  const work = async (item) => {
    if (item === "bad") throw new Error("broken");
    await setImmediate();
    ended.push(item);
  };
  await expect(inPool(["first", "bad", "last"], work, { workers: 2 })).rejects.toThrow("broken");
  expect(ended).toEqual(["first"]);
});

/** The widths of a pool that is always full, on two cores of which `busy` work in each sample. */
function widthsWhen(busy, freeBytes = 2 ** 33) {
  let [time, busyMs, running] = [0, 0, 2];
  const width = widthByIdleCores({ cores: 2, now: () => time, busyMs: () => busyMs, freeBytes: () => freeBytes });
  return busy.map((cores) => {
    time += SAMPLE_MS;
    busyMs += cores * SAMPLE_MS;
    running = width(running);
    return running;
  });
}

test("the pool widens while a core is idle, up to four jobs a core, and narrows when none is", () => {
  expect(widthsWhen([0, 0, 1, 1, 0, 0, 0, 0])).toEqual([3, 4, 5, 6, 7, 8, 8, 8]);
  expect(widthsWhen([0, 0, 1.6, 2, 2, 2])).toEqual([3, 4, 4, 3, 2, 2]);
});

test("the pool does not widen on a machine that is busy, or short of memory", () => {
  expect(widthsWhen([2, 1.9, 30])).toEqual([2, 2, 2]);
  expect(widthsWhen([0, 0], 2 ** 28)).toEqual([2, 2]);
});
