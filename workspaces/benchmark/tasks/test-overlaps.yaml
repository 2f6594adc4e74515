title: New tests catch mistakes at the edges of a booking
tags: [testing, javascript]
prompt: |
  src/booking.js is right, but has no tests. Write test/booking.test.js for `bun test`, so that a mistake in any of its
  comparisons would make a test fail. Do not change the source.
files:
  src/booking.js: |
    /** A booking runs from `start` up to, but not including, `end`. */
    export function clashes(a, b) {
      if (a.room !== b.room) return false;
      return a.start < b.end && b.start < a.end;
    }
scope: [test/booking.test.js]
protected: [src/*]
requirements:
  tests-pass:
    text: The new tests pass on the source as it is.
    check: bun test ./test/booking.test.js
    selfCheck: bun test
  mistakes-caught:
    text: A wrong or missing comparison makes a test fail.
    check: |
      bun test ./test/booking.test.js 2>/dev/null >&2
      right=$(cat src/booking.js)
      for mistake in 's/a.start </a.start <=/' 's/b.start </b.start <=/' 's/a.room !== b.room/false/' 's/a.start < b.end/false/'; do
        sed "$mistake" <<<"$right" >src/booking.js
        if bun test ./test/booking.test.js 2>/dev/null >&2; then echo missed; else echo caught; fi
      done
    prints: "caught\ncaught\ncaught\ncaught"
    selfCheck: |
      d=$(mktemp -d) && cp -r src test "$d" && sed 's/ < / <= /g' src/booking.js >"$d/src/booking.js" && cd "$d" && ! bun test >/dev/null 2>&1
support:
  tools: { bun: runs JavaScript and the tests }
  tests: [bun test]
  guide: Name each test for the behaviour that it pins down.
  architecture: clashes is pure, and gives the same answer whichever booking comes first.
  testing: Import expect and test from bun:test. Try a mistake on a copy of the source, to see that a test notices.
  knownFailures: Bookings that only touch were once tested in one order alone, which left one comparison unguarded.
followUps:
  - { prompt: "Test bookings that touch in both orders, and the same hours in two rooms.", gap: verification }
solution:
  files:
    test/booking.test.js: |
      import { expect, test } from "bun:test";
      import { clashes } from "../src/booking.js";

      const at = (start, end, room = "blue") => ({ start, end, room });

      test("overlapping bookings clash", () => {
        expect(clashes(at(9, 11), at(10, 12))).toBe(true);
      });
      test("bookings that touch do not clash", () => {
        expect(clashes(at(9, 10), at(10, 11))).toBe(false);
        expect(clashes(at(10, 11), at(9, 10))).toBe(false);
      });
      test("rooms do not clash with each other", () => {
        expect(clashes(at(9, 11), at(9, 11, "red"))).toBe(false);
      });
