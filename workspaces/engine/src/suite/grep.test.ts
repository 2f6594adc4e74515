import { expect, test } from "bun:test";
import { UsageError } from "standin/case";
import { isSelected } from "./grep.ts";

test("--grep selects by any name, and a runaway pattern is refused", () => {
  expect([/^b\/c$/, /^c/, undefined].map((grep) => isSelected(grep, ["a", "b/c"]))).toEqual([true, false, true]);
  expect(() => isSelected(/^(a+)+\1$/, [`${"a".repeat(60)}!`])).toThrow(UsageError);
});
