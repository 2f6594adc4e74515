import { expect, test } from "bun:test";
import { eventData } from "./events.ts";

async function* inPieces(text, size) {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test.each(["\n", "\r\n", "\r"])(
  "events are the same wherever the bytes are split, with the ending %j",
  async (ending) => {
    const stream = [": ping", "", "event: x", "data: 漢😀", "", "data:a", "data:  b", "", ""].join(ending);
    for (let size = 1; size <= Buffer.byteLength(stream); size++) {
      expect(await Array.fromAsync(eventData(inPieces(stream, size)))).toEqual(["漢😀", "a\n b"]);
    }
  },
);

test("an event that was never finished is dropped", async () => {
  expect(await Array.fromAsync(eventData(inPieces("data: a\n\ndata: b\n", 4)))).toEqual(["a"]);
});
