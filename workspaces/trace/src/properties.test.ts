import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { judge } from "standin/judge";
import { damaged, holds, mistyped } from "../../../scripts/testing/properties.ts";
import { file, record } from "../../judge/src/testing/recording.ts";
import { parseTrace, UnreadableTrace } from "./read.ts";
import { startTrace } from "./write.ts";

const CASE = `
files: { a: one }
invariants: [stable-prefix, wait-honoured, files-as-modelled]
turns:
  - { error: { kind: server, retryAfter: 1ms } }
  - { write: { path: a, content: two }, result: { matches: "^ok" } }
  - { say: Done., request: { user: { contains: Go. }, after: 1ms } }
expect: { exit: 0, files: { a: two }, changed: [a], stdout: { contains: Done }, requests: { count: 3 }, verify: "true" }`;

function linesOf({ header, events }, most) {
  const lines = [];
  const append = startTrace(header, (line) => lines.push(line), most);
  for (const { step: _step, ...event } of events) append(event);
  return lines;
}

const sample = record(CASE).turn().turn().change("a", file("one"), file("two")).report(["ok"]).turn();
sample
  .print("Done.")
  .exit()
  .observe({ a: file("two") })
  .add({ type: "verify", command: "true", code: 0, output: "" })
  .end();
const LINES = linesOf(sample.trace);
const TEXT = `${LINES.join("\n")}\n`;

function opened(text) {
  try {
    return parseTrace(text);
  } catch (error) {
    if (!(error instanceof UnreadableTrace)) throw error;
  }
}

/** All of a trace that opens can be read and judged, and no verdict rests on one that is damaged. */
function verdictOf(text) {
  const trace = opened(text);
  if (!trace) return "unreadable";
  expect(JSON.parse(JSON.stringify(trace.events))).toHaveLength(trace.events.length);
  const { verdict } = judge(trace);
  if (trace.damage.length > 0 || !trace.complete) expect(verdict).toBe("error");
  return verdict;
}

test("a trace that is cut off anywhere gives no verdict", async () => {
  expect(verdictOf(TEXT)).toBe("pass");
  await holds(100, [fc.noBias(fc.nat(TEXT.length - 2))], (length) => {
    expect(["error", "unreadable"]).toContain(verdictOf(TEXT.slice(0, length)));
  });
});

test("a trace with wrong characters opens, or is called unreadable", async () => {
  await holds(200, [mistyped(TEXT, [...'"{}[],09\n\0', "null"])], verdictOf);
});

test("so does one whose lines are lost, repeated or out of order", async () => {
  const place = fc.integer({ min: 1, max: LINES.length - 1 });
  await holds(
    150,
    [fc.array(fc.tuple(place, fc.nat(1), fc.array(place, { maxLength: 1 })), { maxLength: 3 })],
    (moves) => {
      const moved = moves.reduce(
        (lines, [at, lost, from]) => lines.toSpliced(at, lost, ...from.map((n) => LINES[n])),
        LINES,
      );
      verdictOf(moved.join("\n"));
    },
  );
});

test("so does one with odd values", async () => {
  const changes = LINES.map((line, at) => damaged(JSON.parse(line)).map((data) => [at, JSON.stringify(data)]));
  await holds(400, [fc.noBias(fc.oneof(...changes))], ([at, line]) => verdictOf(LINES.with(at, line).join("\n")));
});

test("a request that doubles with each line is damage", () => {
  const request = (body) =>
    JSON.stringify({
      type: "request",
      at: 0,
      number: 1,
      http: { method: "", path: "", headers: {} },
      violations: [],
      body,
    });
  const doubling = Array.from({ length: 40 }, (_, n) =>
    request([
      [0, 2 ** n],
      [0, 2 ** n],
    ]),
  );
  const { damage } = parseTrace([LINES[0], '{"type":"pieces","texts":["a"]}', request([0]), ...doubling].join("\n"));
  expect(damage).toEqual([expect.stringContaining("its request is larger than any that is recorded")]);
});

test("a trace that outgrows its limit is an error, and grows no further", () => {
  const lines = linesOf(sample.trace, 4000);
  const { verdict, failures } = judge(parseTrace(lines.join("\n")));
  expect([verdict, failures[0].message]).toEqual(["error", expect.stringContaining("limit of 4,000 characters")]);
  expect(lines.slice(1, -2).join("").length).toBeLessThanOrEqual(4000);
});
