import { expect, test } from "bun:test";
import { complaints, record } from "./testing/recording.ts";

const ONE = "turns: [{ say: Hi. }]\nexpect: { exit: 0 }";
const IMPATIENT = `settings: { idleTimeout: 1s }\n${ONE}`;
const late = (cause, duration, request) => ({ type: "late", cause, duration, request });
const hangUp = (request) => ({ type: "hang-up", request });
const verdictOf = (recording) => {
  const { verdict, failures } = recording.end();
  return failures[0]?.check === "late" ? `${verdict}, late` : verdict;
};
const retried = (yaml, ...events) =>
  events
    .reduce((recording, event) => recording.add(event), record(yaml).request().wait(1000))
    .reply()
    .request()
    .stop("script-ended");

test("a harness that gives up on a late reply is not failed, and one that gives up by itself is", () => {
  expect(complaints(retried(ONE, late("reply", 1000, 1), hangUp(1)).end())).toEqual([
    "late: Standin was 1s late at request 1, and it may have given up on the reply; run it again on a quieter machine",
  ]);
  expect(verdictOf(retried(ONE, hangUp(1)))).toBe("fail");
  expect(verdictOf(retried(ONE, late("reply", 300, 1), hangUp(1)))).toBe("fail");
  expect(verdictOf(retried(IMPATIENT, late("reply", 300, 1), hangUp(1)))).toBe("error, late");
});

test("a harness that was refused more often than the script says is not failed", () => {
  const refused = () => record("turns: [{ fault: refuse }, { say: Hi. }]").turn().add({ type: "refusal", request: 1 });
  expect(verdictOf(refused().exit(1))).toBe("fail");
  expect(
    verdictOf(
      refused()
        .add(late("outage", 0, 1))
        .exit(1),
    ),
  ).toBe("error, late");
});

test("asking the same again is giving up, although no hang-up was seen", () => {
  for (const cause of ["server", "machine"])
    expect(verdictOf(retried(IMPATIENT, late(cause, 600)))).toBe("error, late");
});

test("a late reply that was taken, or that the script stalls, excuses nothing", () => {
  const taken = record("turns: [{ shell: ls }, { say: Hi. }]\nexpect: { exit: 0 }").request().wait(3000);
  expect(
    verdictOf(
      taken
        .add(late("reply", 3000, 1))
        .reply()
        .report(["ok"])
        .turn()
        .exit(1),
    ),
  ).toBe("fail");
  const stalled = "turns: [{ say: Hi., fault: stall }]\nexpect: { exit: 0 }";
  expect(verdictOf(retried(stalled, late("reply", 900, 1), hangUp(1)))).toBe("fail");
});

test("a failure from before the delay stands, and so does a pass", () => {
  const early = record("turns: [{ shell: ls, request: { contains: absent } }, { say: Hi. }]").turn().report(["ok"]);
  expect(
    verdictOf(
      early
        .request()
        .add(late("reply", 900, 2))
        .add(hangUp(2))
        .reply()
        .exit(1),
    ),
  ).toBe("fail");
  expect(
    verdictOf(
      record(IMPATIENT)
        .request()
        .add(late("reply", 2000, 1))
        .reply()
        .exit(),
    ),
  ).toBe("pass");
});

test("a delay in a control spoils the control, but hides no failure of the case", () => {
  const controlled = (code) =>
    record(`${ONE}\ncontrol: { title: Again }`)
      .turn()
      .exit(code)
      .session()
      .request()
      .add(late("reply", 900, 1))
      .reply()
      .exit(1);
  expect([0, 1].map((code) => verdictOf(controlled(code)))).toEqual(["error, late", "fail"]);
});

test("a signal that may have been late fails nothing", () => {
  const signalled = "turns: [{ say: Hi. }]\nsignal: { send: SIGINT, when: { file: up } }";
  const missed = (duration) => verdictOf(record(signalled).turn().add(late("input", duration)).exit());
  expect([missed(2000), missed(250)]).toEqual(["error, late", "fail"]);
});

test("a wait that the slot's standing still may have made up does not pass", () => {
  const waiting = "turns: [{ error: server }, { say: Hi., request: { after: 2s } }]";
  const stalledAtEnd = (ms) => verdictOf(record(waiting).turn().wait(ms).add(late("server", 1500)).turn().exit());
  expect([stalledAtEnd(2000), stalledAtEnd(3600)]).toEqual(["error, late", "pass"]);
  const stalledMidway = record(waiting).turn().wait(1700).add(late("server", 1500)).wait(300).turn().exit();
  expect(verdictOf(stalledMidway)).toBe("pass");
});
