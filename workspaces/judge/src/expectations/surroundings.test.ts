import { expect, test } from "bun:test";
import { checkMemoryGrowth } from "./surroundings.ts";

const peaking = (mebibytes, more = {}) => ({
  exit: { step: 1, memory: [{ command: "agent", bytes: mebibytes * 2 ** 20 }] },
  exchanges: [{}],
  turns: [],
  ...more,
});
const statusOf = (own, control) => checkMemoryGrowth("300MiB", own, control, [])[0].status;

test.each([
  [360, 60, "held"],
  [361, 60, "broken"],
  [1000, 500, "held"],
  [1001, 500, "broken"],
])("a peak of %d MiB against %d MiB is %s", (own, control, status) => {
  expect(statusOf(peaking(own), peaking(control))).toBe(status);
});

test("a control that stopped short is nothing to compare with", () => {
  expect(statusOf(peaking(900), peaking(5, { turns: [{ turn: {}, uses: [] }] }))).toBe("skipped");
});
