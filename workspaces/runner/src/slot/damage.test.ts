import { expect, test } from "bun:test";
import { damaged } from "./damage.ts";

test.each([
  ["one\nabcd\n", "one\nab"],
  ["one\nab\n", "one\na"],
  ['{\n"a": 1\n}', '{\n"a": 1\n'],
  ['{\n"a": 1\n}\n', '{\n"a": 1\n'],
])("a torn tail takes part of the last line of %p", (before, after) => {
  expect(damaged(Buffer.from(before), "torn-tail").toString()).toBe(after);
});
