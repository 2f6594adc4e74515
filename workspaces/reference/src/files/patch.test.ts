import { expect, test } from "bun:test";
import { applyHunks, parsePatch } from "./patch.ts";

const wrap = (body) => `*** Begin Patch\n${body}\n*** End Patch\n`;
const update = (text, hunks) => applyHunks(text, parsePatch(wrap(`*** Update File: f\n${hunks}`))[0].hunks);

test("a patch may add, move and delete", () => {
  expect(parsePatch(wrap("*** Add File: a\n+x\n*** Update File: b\n*** Move to: c\n*** Delete File: d"))).toEqual([
    { action: "Add", path: "a", hunks: [{ anchor: "", lines: ["+x"] }] },
    { action: "Update", path: "b", moveTo: "c", hunks: [] },
    { action: "Delete", path: "d", hunks: [] },
  ]);
});

test.each([
  ["context picks the place", "x\na\nx\n", "@@\n a\n-x\n+y", "x\na\ny\n"],
  ["an anchor picks the place", "x\n  f:\nx\n", "@@ f:\n-x\n+y", "x\n  f:\ny\n"],
  ["hunks apply in order", "x\nx\n", "@@\n-x\n+1\n@@\n-x\n+2", "1\n2\n"],
  ["mixed endings stay", "a\nb\r\nc\n", "@@\n a\n-b\n+1\n+2\n c", "a\n1\r\n2\r\nc\n"],
  ["a missing last newline stays missing", "a\r\nb", "@@\n b\n+c", "a\r\nb\r\nc"],
  ["lines without context go at the end", "a\n", "@@\n+b", "a\nb\n"],
])("%s", (_, text, hunks, expected) => {
  expect(update(text, hunks)).toBe(expected);
});

test("a hunk must match whole lines", () => {
  expect(() => update("abc\n", "@@\n-b\n+x")).toThrow("not found");
});

test.each([
  ["*** Begin Patch\n*** Add File: a\n+x", "ends with"],
  [wrap("+x"), "does not belong"],
  [wrap("*** Add File: a\n-x"), "does not belong"],
  [wrap("*** Delete File: a\n+x"), "does not belong"],
])("%j is refused", (patch, message) => {
  expect(() => parsePatch(patch)).toThrow(message);
});
