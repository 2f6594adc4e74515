import { expect, test } from "bun:test";
import { capture } from "./capture.ts";

test.each([1, 3, 26])("long output keeps its ends and counts the rest, in chunks of %d", (size) => {
  const output = capture(4);
  const bytes = Buffer.from("abcdefghijklmnopqrstuvwxyz");
  for (let at = 0; at < bytes.length; at += size) output.add(bytes.subarray(at, at + size));
  expect(output.take()).toBe("abcd\n[truncated: 18 bytes omitted]\nwxyz");
  expect(output.take()).toBe("");
});

test("a character that is still arriving waits for the next take", () => {
  const output = capture();
  const bytes = Buffer.from("a漢b");
  output.add(bytes.subarray(0, 3));
  expect(output.take(true)).toBe("a");
  output.add(bytes.subarray(3));
  expect(output.take(true)).toBe("漢b");
});
