import { expect, test } from "bun:test";
import { complaints, record, statusOf } from "../testing/recording.ts";

const OPTIONAL = "turns: [{say: a, optional: true}, {say: b, optional: true, request: {contains: Go}}]";

test("a case whose checks all went unused has no verdict", () => {
  for (const run of [record(OPTIONAL), record(OPTIONAL).turn()]) {
    const judgement = run.exit().end();
    expect([judgement.verdict, ...complaints(judgement)]).toEqual([
      "error",
      "exercised: the case checked nothing: its checks are on optional turns, which went unused",
    ]);
  }
  expect(record(OPTIONAL).turn().turn().exit().end().verdict).toBe("pass");
});

test("a failure stays one", () => {
  expect(record(OPTIONAL).stop("timeout").end().verdict).toBe("fail");
});

test("a required turn or an expectation is enough", () => {
  expect(record(OPTIONAL.replace(", optional: true", "")).turn().exit().end().verdict).toBe("pass");
  expect(record(`${OPTIONAL}\nexpect: {exit: 0}`).exit().end().verdict).toBe("pass");
});

test("invariants need something to look at", () => {
  const idle = record("turns: [{say: a, optional: true}]\ninvariants: [stable-prefix]").exit().end();
  expect(complaints(idle)).toEqual(["exercised: the case checked nothing: the harness made no main request"]);
  const skipped = record("turns: [{say: a}]\nargs: [x]\ninvariants: [finishes-or-fails]").turn().exit(1).end();
  expect([skipped.verdict, statusOf(skipped, "finishes-or-fails")]).toEqual(["error", "skipped"]);
});

test.each([
  ["goes unused", "{say: a}, {say: b, when: {contains: x}, optional: true}"],
  ["answers the same conversation", "{say: a, when: {contains: Go}}"],
])("a when turn that %s switches no rule off", (_, turns) => {
  const run = record(`turns: [{shell: a}, ${turns}]\ninvariants: [finishes-or-fails]`).turn().report(["ok"]).turn();
  expect(statusOf(run.exit(1).end(), "finishes-or-fails")).toBe("broken");
});
