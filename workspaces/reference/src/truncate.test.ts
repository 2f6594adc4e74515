import { expect, test } from "bun:test";
import { truncate } from "./truncate.ts";

test("text that fits is left alone", () => {
  expect(truncate("漢字", 6)).toBe("漢字");
});

test("at any limit, only whole characters stay and the count of the rest is true", () => {
  const text = "aé漢😀".repeat(6);
  const size = Buffer.byteLength(text);
  for (let limit = 8; limit < size; limit++) {
    const [start, omitted, end] = truncate(text, limit).split(/\n\[truncated: (\d+) bytes omitted\]\n/);
    const kept = Buffer.byteLength(start + end);
    expect([text.startsWith(start), text.endsWith(end)]).toEqual([true, true]);
    expect(kept + Number(omitted)).toBe(size);
    expect(kept).toBeWithin(limit - 7, limit + 1);
  }
});
