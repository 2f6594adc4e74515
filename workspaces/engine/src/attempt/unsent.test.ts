import { expect, test } from "bun:test";
import { COMPUTES, GREETS, outcomeOf, PASS, quirkyStations } from "../testing/quirky.ts";
import { countsRequests } from "./unsent.ts";

const open = quirkyStations();
const station = await open([]);
const verdictOf = async (keys) => (await outcomeOf(station, { ...GREETS, ...keys }))[0];

test.each([
  ["crlf", "unsupported"],
  ["tiny-deltas", "unsupported"],
  ["one-chunk", "pass"],
  ["split-characters", "pass"],
])("without a stream, the framing %s gives %s", async (framing, verdict) => {
  expect(await verdictOf({ turns: [{ say: "Hi.", framing }] })).toBe(verdict);
});

test("an error inside a stream needs a stream", async () => {
  const turns = [{ say: "Hi.", fault: "error-event" }];
  expect(await verdictOf({ turns, expect: { exit: "nonzero" } })).toBe("unsupported");
});

test("a case can say that it needs one", async () => {
  expect(await verdictOf({ needs: "stream" })).toBe("unsupported");
});

test("a failure stands, although the framing was lost", async () => {
  expect(await verdictOf({ turns: [{ say: "Other words.", framing: "crlf" }] })).toBe("fail");
});

const unthinking = await open(["unthinking"]);
const THINKS = { turns: [{ think: "Of plovers.", say: "Hi." }] };

test.each([
  ["beside other things", "pass", THINKS],
  ["beside a failure", "fail", { ...THINKS, expect: { stdout: { contains: "Other" } } }],
  ["that a matcher must not find", "unsupported", { ...THINKS, expect: { stdout: { lacks: "plover" } } }],
  ["that a matcher must find", "unsupported", { ...THINKS, expect: { stdout: { matches: "plov.r" } } }],
  ["that a pattern finds as it finds all", "pass", { ...THINKS, expect: { stdout: { matches: "\\S" } } }],
  ["that the case needs", "unsupported", { ...THINKS, needs: "reasoning" }],
  ["that is all of a reply", "unsupported", { turns: [{ think: "Hm." }, { say: "Hi." }] }],
])("reasoning that was not asked for, %s, gives %s", async (_, verdict, keys) => {
  expect((await outcomeOf(unthinking, { ...GREETS, ...keys }))[0]).toBe(verdict);
});

test("a case that needs reasoning is judged where that was sent", async () => {
  expect(await verdictOf({ ...THINKS, needs: "reasoning" })).toBe("pass");
});

const WORKS = { ...COMPUTES, expect: { exit: 0, stdout: "Done.\n" } };
const [ROUND] = COMPUTES.turns;

test.each(["functions", "final-tool", "plans-first", "acts-first", "one-round"])(
  "a sound harness with the habit %s passes",
  async (quirk) => {
    expect(
      await outcomeOf(await open([quirk]), { ...WORKS, invariants: ["finishes-or-fails", "stable-prefix"] }),
    ).toEqual(PASS);
  },
);

test("a count of requests is not held against a harness that forces a round", async () => {
  const station = await open(["acts-first"]);
  expect(await outcomeOf(station, GREETS)).toEqual(PASS);
  expect((await outcomeOf(station, { ...GREETS, expect: { requests: { count: 1 } } }))[0]).toBe("unsupported");
  expect((await outcomeOf(station, { ...GREETS, expect: { exit: 1 } }))[0]).toBe("fail");
});

test.each([
  [{ expect: { ends: "done" } }, false],
  [{ user: [{ await: { file: "started" } }, "cancel"] }, false],
  [{ expect: { requests: { count: 1 } } }, true],
  [{ expect: { any: [{ requests: { count: 1 } }] } }, true],
  [{ user: [{ await: { request: 1 } }, "cancel"] }, true],
  [{ user: [{ await: { reply: 1 } }, "cancel"] }, true],
])("whether a prompt with %j counts requests is %p", (keys, counts) => {
  expect(countsRequests({ title: "T", conversation: [{ prompt: "Go.", turns: [{ say: "Hi." }], ...keys }] })).toBe(
    counts,
  );
});

test("the adapter gives the form that JSON mode leaves open", async () => {
  const station = await open(["typed"], { answer: '{"report": "{{say}}"}' });
  expect(await outcomeOf(station, { turns: [{ say: 'A "b".' }], expect: { stdout: 'A "b".\n' } })).toEqual(PASS);
});

test.each([
  ["one-round", [ROUND, ROUND, { say: "Done." }], "the request forbids calls"],
  ["one-round", [ROUND, { shell: "touch x", optional: true }], "the request forbids calls"],
  ["functions", [{ calls: [ROUND, ROUND] }, { say: "Done." }], "one at a time"],
  ["acts-always", [{ say: "Done." }], "no tool is known to take an answer"],
])("a turn for which %s leaves no room is unsupported", async (quirk, turns, reason) => {
  expect(await outcomeOf(await open([quirk]), { turns })).toEqual(["unsupported", expect.stringContaining(reason)]);
});
