import { expect, test } from "bun:test";
import { GREETS, outcomeOf, quirkyStations } from "../testing/quirky.ts";

const station = await quirkyStations()([]);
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
