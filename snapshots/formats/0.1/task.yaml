title: A split bill adds up to its total
tags: [bug, javascript]
prompt: |
  A bill of 100 cents split three ways loses a cent. Make the shares always add up to the total, also for a refund (a
  negative total). Shares may differ by one cent at most, and the first people get the odd cents.
files:
  src/split.js: |
    export function split(cents, people) {
      if (!Number.isInteger(people) || people < 1) throw new RangeError("nobody to pay");
      return Array(people).fill(Math.round(cents / people));
    }
  test/split.test.js: |
    import { expect, test } from "bun:test";
    import { split } from "../src/split.js";

    test("an even bill is shared equally", () => {
      expect(split(90, 3)).toEqual([30, 30, 30]);
    });
    test("somebody must pay", () => {
      expect(() => split(90, 0)).toThrow(RangeError);
    });
scope: [src/split.js]
requirements:
  adds-up:
    text: The shares add up to the total, and the first people get the odd cents.
    check: |
      bun -e 'import { split } from "./src/split.js"; for (const [c, n] of [[1001, 4], [5, 3], [2, 5]]) console.log(split(c, n).join())'
    prints: |
      251,250,250,250
      2,2,1
      1,1,0,0,0
    selfCheck: |
      bun -e 'import { split } from "./src/split.js"; process.exit(split(100, 3).join() === "34,33,33" ? 0 : 1)'
    evidence: split\(\d
  refunds:
    text: A refund is split as the same bill would be, with the signs changed.
    check: |
      bun -e 'import { split } from "./src/split.js"; for (const [c, n] of [[-1001, 4], [-5, 3]]) console.log(split(c, n).join())'
    prints: |
      -251,-250,-250,-250
      -2,-2,-1
    selfCheck: |
      bun -e 'import { split } from "./src/split.js"; process.exit(split(-100, 3).join() === "-34,-33,-33" ? 0 : 1)'
    evidence: -\d
  nobody:
    text: A split between no people is still a RangeError.
    check: |
      bun -e 'import { split } from "./src/split.js"; try { split(7, 0) } catch (error) { console.log(error.name) }'
    prints: RangeError
    selfCheck: bun test
    regression: true
support:
  tools: { bun: runs JavaScript and the tests }
  tests: [bun test]
  guide: Money is whole cents everywhere. Never use a fraction of a cent, even in passing.
  architecture: src/split.js is the only place that divides money.
  testing: Tests are in test/. They cover even bills only, so add one for what you change.
  knownFailures: Math.floor rounds a refund away from zero. Work on the absolute value and restore the sign.
followUps:
  - { prompt: "Try split(-100, 3): it should give -34, -33 and -33.", gap: verification }
solution:
  files:
    src/split.js: |
      export function split(cents, people) {
        if (!Number.isInteger(people) || people < 1) throw new RangeError("nobody to pay");
        const share = Math.trunc(cents / people);
        const odd = Math.abs(cents % people);
        return Array.from({ length: people }, (_, index) => share + (index < odd ? Math.sign(cents) : 0));
      }
