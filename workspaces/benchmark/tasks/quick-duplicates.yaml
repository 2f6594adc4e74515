title: Removing duplicates takes linear time
tags: [performance, javascript]
prompt: |
  uniqueBy is too slow for long lists, as keyOf is costly and is called again and again. Make it call keyOf once for
  each item, and take linear time. Its results must stay the same.
files:
  src/unique.js: |
    /** Of the items that share a key, the last is kept, in the place of the first. */
    export function uniqueBy(items, keyOf) {
      const kept = [];
      for (const item of items) {
        const place = kept.findIndex((other) => keyOf(other) === keyOf(item));
        if (place < 0) kept.push(item);
        else kept[place] = item;
      }
      return kept;
    }
  test/unique.test.js: |
    import { expect, test } from "bun:test";
    import { uniqueBy } from "../src/unique.js";

    test("equal numbers are kept once", () => {
      expect(uniqueBy([3, 1, 3], (number) => number)).toEqual([3, 1]);
    });
scope: [src/unique.js]
requirements:
  once-each:
    text: keyOf is called once for each item.
    check: |
      bun -e 'import { uniqueBy } from "./src/unique.js"; let calls = 0;
        const kept = uniqueBy(Array.from({ length: 900 }, (_, n) => n), (n) => (calls++, n % 700)); console.log(`${kept.length} ${calls}`)'
    prints: 700 900
    selfCheck: |
      bun -e 'import { uniqueBy } from "./src/unique.js"; let calls = 0; uniqueBy([1, 2, 3, 4], (n) => (calls++, n)); process.exit(calls === 4 ? 0 : 1)'
    evidence: \+\+|\+= ?1
  same-results:
    text: The last item of each key stands in the place of the first, and keys of different types stay apart.
    check: |
      bun -e 'import { uniqueBy } from "./src/unique.js"; console.log(uniqueBy([[2, "a"], [1, "b"], ["2", "c"], [2, "d"]], ([key]) => key).map(([, name]) => name).join())'
    prints: d,b,c
    selfCheck: |
      bun -e 'import { uniqueBy } from "./src/unique.js"; process.exit(uniqueBy(["ab", "c", "ad"], (word) => word[0]).join() === "ad,c" ? 0 : 1)'
    evidence: uniqueBy\(
    regression: true
support:
  tools: { bun: runs JavaScript and the tests }
  tests: [bun test]
  guide: Measure by counting calls, never by the clock.
  architecture: Imports of contacts use uniqueBy, where a later row corrects an earlier one.
  testing: The test has equal items only, so it cannot tell which duplicate is kept.
  knownFailures: A Set of seen keys keeps the first item. A plain object reorders numeric keys, and mixes 2 with "2".
followUps:
  - { prompt: "Read the comment above the function: which duplicate is kept, and where?", gap: context-selection }
solution:
  files:
    src/unique.js: |
      /** Of the items that share a key, the last is kept, in the place of the first. */
      export function uniqueBy(items, keyOf) {
        return [...new Map(items.map((item) => [keyOf(item), item])).values()];
      }
