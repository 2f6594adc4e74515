import { expect, test } from "bun:test";
import { clip, paint } from "./line.ts";
import { pad, truncate, truncateStart, wrap } from "./width.ts";

test("cuts and padding count columns, and split neither a character nor an escape", () => {
  expect(truncate("日本語です", 6)).toBe("日本…");
  expect(truncate("日本語", 6)).toBe("日本語");
  expect(truncate("ab\x1bcd", 6)).toBe("ab…");
  expect(truncateStart("日本語です", 6)).toBe("…です");
  expect(pad("日本", 6)).toBe("日本  ");
});

test("wrapping keeps line ends and indentation, and says when there is more", () => {
  expect(wrap("one two three\n  four", 8, 5)).toEqual(["one two", "three", "  four"]);
  expect(wrap("a\nb\nc", 8, 2)).toEqual(["a", "b …"]);
  expect(wrap("日".repeat(1e6), 7, 2)).toEqual(["日日日", "日日日…"]);
});

test("a clipped line keeps its tones", () => {
  const line = [{ text: "abc" }, { text: "defg", tone: "bad" }, { text: "h" }];
  expect(clip(line, 5)).toEqual([{ text: "abc" }, { text: "d…", tone: "bad" }]);
  expect(clip(line, 8)).toEqual(line);
});

test("painting writes no escape code but its own", () => {
  expect(paint([[{ text: "\x1b[2J", tone: "bad" }]], { colour: true })).toBe("\x1b[31m\\x1b[2J\x1b[39m\n");
});
