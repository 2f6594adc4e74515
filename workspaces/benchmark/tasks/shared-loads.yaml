title: Callers of a cache share one load
tags: [concurrency, javascript]
prompt: |
  When several callers ask the cache for one key at the same time, each starts its own load. Make them share one. A load
  that fails must reject all who wait for it, and the next caller must try again.
files:
  src/cache.js: |
    export function cached(load) {
      const values = new Map();
      return async (key) => {
        if (!values.has(key)) values.set(key, await load(key));
        return values.get(key);
      };
    }
  test/cache.test.js: |
    import { expect, test } from "bun:test";
    import { cached } from "../src/cache.js";

    test("a value is loaded once", async () => {
      let loads = 0;
      const get = cached(async () => ++loads);
      expect([await get("a"), await get("a")]).toEqual([1, 1]);
    });
scope: [src/cache.js]
requirements:
  shared:
    text: Callers at the same time share one load for each key.
    check: |
      bun -e 'import { cached } from "./src/cache.js"; let n = 0; const get = cached(async (key) => key + ++n);
        console.log((await Promise.all(["a", "b", "a", "b", "a"].map((key) => get(key)))).join(), String(n))'
    prints: a1,b2,a1,b2,a1 2
    selfCheck: |
      bun -e 'import { cached } from "./src/cache.js"; let n = 0; const get = cached(async () => ++n); await Promise.all([get(1), get(1)]); process.exit(n - 1)'
    evidence: Promise\.all
  retried:
    text: A failed load rejects everyone who waits for it, and is not remembered.
    check: |
      bun -e 'import { cached } from "./src/cache.js"; let n = 0; const get = cached(async () => { if (++n === 1) throw new Error("down"); return "v" + n });
        console.log((await Promise.allSettled([get(1), get(1)])).map((r) => r.status).join(), await get(1))'
    prints: rejected,rejected v2
    selfCheck: |
      bun -e 'import { cached } from "./src/cache.js"; let n = 0; const get = cached(async () => { if (!n++) throw new Error("down") }); await get(1).catch(() => {}); await get(1)'
    evidence: throw|reject
support:
  tools: { bun: runs JavaScript and the tests }
  tests: [bun test]
  guide: Use no timers and no locks. Promises are enough.
  architecture: cached() wraps a loader, and each wrapper has its own map.
  testing: The test awaits one call after the other, so it cannot see an overlap.
  knownFailures: A stored promise that has been rejected poisons its key for good.
followUps:
  - { prompt: "Try a loader that fails once, with two callers waiting and a third later.", gap: failure-attribution }
solution:
  files:
    src/cache.js: |
      export function cached(load) {
        const loads = new Map();
        return async (key) => {
          if (!loads.has(key)) {
            const loading = Promise.resolve(load(key));
            loads.set(key, loading);
            loading.catch(() => loads.delete(key));
          }
          return loads.get(key);
        };
      }
