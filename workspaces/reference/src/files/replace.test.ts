import { expect, test } from "bun:test";
import { replaceText } from "./replace.ts";

test.each([
  ["a.c abc", "a.c", "$& $1 $$", "$& $1 $$ abc"],
  ["a\r\nb\r\nc\n", "a\nb", "x\ny\nz", "x\r\ny\r\nz\r\nc\n"],
  ["a\r\nb\n", "b", "x\ny", "a\r\nx\ny\n"],
  ["a\r\nb", "b", "x\ny", "a\r\nx\r\ny"],
  ["a\r\nb", "\nb", "", "a"],
  ["a\r\nb", "a\r\n", "a\n", "a\nb"],
])("in %j, replacing %j with %j gives %j", (text, old_string, new_string, expected) => {
  expect(replaceText(text, { old_string, new_string })).toBe(expected);
});

test.each([
  ["aaa", "aa", "more than once"],
  ["abc", "x", "not found"],
  ["abc", "", "empty"],
])("in %j, %j is refused as %s", (text, old_string, message) => {
  expect(() => replaceText(text, { old_string, new_string: "y" })).toThrow(message);
});

test("replace_all takes every occurrence, from the first", () => {
  expect(replaceText("a b a", { old_string: "a", new_string: "aa", replace_all: true })).toBe("aa b aa");
});
