import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { visible } from "./visible.ts";

test.each([
  ["plain é 日本 🙂 a\\b", "plain é 日本 🙂 a\\b"],
  ["a\tb\r\n", "a\\tb\\r\\n"],
  ["\x1b[31m\0\x7f\x9b", "\\x1b[31m\\x00\\x7f\\u{9b}"],
  ["\ufeff\u200b\u202e\u00a0\u2028\u3164", "\\u{feff}\\u{200b}\\u{202e}\\u{a0}\\u{2028}\\u{3164}"],
  ["\ud800x", "\\u{d800}x"],
  [`e${"\u0301".repeat(5)}`, `e${"\u0301".repeat(4)}\\u{301}`],
])("text %j is shown as %j", (text, shown) => {
  expect(visible(text)).toBe(shown);
  expect(visible(shown)).toBe(shown);
});

test.each([
  ["636166e90a", "caf\\xe9\\n"],
  ["efbbbf61", "\\u{feff}a"],
  ["c080eda080", "\\xc0\\x80\\xed\\xa0\\x80"],
  ["e697a5e697", "日\\xe6\\x97"],
])("bytes %s are shown as %j", (hex, shown) => {
  expect(visible(Buffer.from(hex, "hex"))).toBe(shown);
});

test("the exact form can be read back to the same bytes", async () => {
  const named = { n: "\n", r: "\r", t: "\t", "\\": "\\" };
  const readBack = (shown) =>
    Buffer.concat(
      [...shown.matchAll(/\\x(..)|\\u\{(\w+)\}|\\(.)|./gu)].map(([all, byte, point, name]) =>
        byte
          ? Buffer.from(byte, "hex")
          : Buffer.from(point ? String.fromCodePoint(parseInt(point, 16)) : (named[name] ?? all)),
      ),
    );
  const piece = fc.oneof(
    fc.uint8Array(),
    fc.constantFrom("\\n", "\\xe9", "\ufffd", "\u200b日").map((text) => Buffer.from(text)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (parts) => {
      const bytes = Buffer.concat(parts);
      expect(readBack(visible(bytes, { exact: true }))).toEqual(bytes);
    }),
  );
});
