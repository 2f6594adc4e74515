title: Durations may have several units
tags: [feature, javascript]
prompt: |
  Let parseDuration take several units at once, as in 1h30m or 2m5s250ms. Units must go from the largest to the
  smallest, each at most once. Anything else, the empty text included, throws a SyntaxError.
files:
  src/duration.js: |
    const UNITS = { h: 3600000, m: 60000, s: 1000, ms: 1 };

    export function parseDuration(text) {
      const match = /^(\d+)(h|m|s|ms)/.exec(text);
      if (!match) throw new SyntaxError(`not a duration: ${text}`);
      return Number(match[1]) * UNITS[match[2]];
    }
  test/duration.test.js: |
    import { expect, test } from "bun:test";
    import { parseDuration } from "../src/duration.js";

    test("one unit", () => {
      expect(parseDuration("2h")).toBe(7200000);
      expect(parseDuration("45s")).toBe(45000);
    });
scope: [src/duration.js]
requirements:
  compound:
    text: Several units add up, and ms is never read as minutes.
    check: |
      bun -e 'import { parseDuration as p } from "./src/duration.js"; console.log(["3h7m", "1m1ms", "40ms", "1h2m3s4ms", "0s"].map((t) => p(t)).join())'
    prints: 11220000,60001,40,3723004,0
    selfCheck: |
      bun -e 'import { parseDuration as p } from "./src/duration.js"; process.exit(p("2m5s250ms") === 125250 ? 0 : 1)'
    evidence: \d[hms]\d
  strict:
    text: Units out of order, repeated units, trailing text and the empty text throw a SyntaxError.
    check: |
      bun -e 'import { parseDuration as p } from "./src/duration.js"; for (const t of ["5s1m", "1h1h", "1h later", "", "12"]) try { console.log(p(t)) } catch (e) { console.log(e.name) }' | uniq -c | tr -s ' '
    prints: " 5 SyntaxError"
    selfCheck: |
      bun -e 'import { parseDuration as p } from "./src/duration.js"; try { p("30m1h") } catch { process.exit(0) } process.exit(1)'
    evidence: catch
support:
  tools: { bun: runs JavaScript and the tests }
  tests: [bun test]
  guide: The parser takes no dependency, and returns whole milliseconds.
  architecture: src/duration.js holds the table of units and the parser.
  testing: Tests are in test/. None tries bad input yet.
  knownFailures: The pattern tries m before ms and has no end anchor, so 250ms is read as 250 minutes.
followUps:
  - { prompt: "Check what 250ms and the empty text give.", gap: project-memory }
solution:
  files:
    src/duration.js: |
      const UNITS = [3600000, 60000, 1000, 1];

      export function parseDuration(text) {
        const match = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?(?:(\d+)ms)?$/.exec(text);
        if (!match || text === "") throw new SyntaxError(`not a duration: ${text}`);
        return UNITS.reduce((sum, unit, index) => sum + unit * Number(match[index + 1] ?? 0), 0);
      }
