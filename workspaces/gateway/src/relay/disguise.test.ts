import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { chatEvent, KEY, MODEL } from "../../../model/src/testing/gateway.ts";
import { disguise } from "./disguise.ts";

const cuts = fc.array(fc.nat(), { maxLength: 30 });

function split(whole, at) {
  const ends = [...at.map((place) => place % (whole.length + 1)), whole.length].sort((a, b) => a - b);
  return ends.map((end, index) => whole.slice(ends[index - 1] ?? 0, end));
}

function passed(kind, body, at = []) {
  const filter = disguise({ url: "", model: MODEL, key: KEY }, "alias", kind);
  const chunks = split(Buffer.from(body), at).map((chunk) => filter(chunk, false));
  return Buffer.concat([...chunks, filter(new Uint8Array(), true)]).toString();
}

test("wherever a body is split, the key and the name go and every other byte stays", async () => {
  const body = (key, model) =>
    `{ "model" : "${model}", "a": ["é\\\\", "\\"${key}${key}", {"model": "${MODEL}"}], "sk-made": "sk-made-up" }`;
  await fc.assert(
    fc.property(cuts, fc.constantFrom(KEY, KEY.replace("/", "\\/"), encodeURIComponent(KEY)), (at, key) => {
      expect(passed("json", body(key, `${MODEL}-0125`), at)).toBe(body("[hidden]", "alias"));
    }),
  );
});

test("a key that is spread over deltas does not come together again", async () => {
  await fc.assert(
    fc.property(cuts, cuts, (betweenDeltas, betweenChunks) => {
      const events = split(`a sk-made ${KEY} b ${KEY}`, betweenDeltas).map((content) => chatEvent({ content }));
      const lines = passed("events", events.join(""), betweenChunks).trim().split("\n\n");
      const said = lines.map((line) => JSON.parse(line.slice("data:".length)).choices[0].delta.content).join("");
      expect(said).toMatch(/^a sk-made (sk?-?)?\[hidden\] b (sk?-?)?\[hidden\]$/);
    }),
  );
});

test("a body that breaks off inside the key does not give it away", () => {
  expect(passed("error", `bad key ${KEY.slice(0, -1)}`)).toBe("bad key [hidden]");
});

test("an error inside a stream names the alias", () => {
  const event = (model) => `event: error\ndata: {"type":"error","error":{"message":"${model} is busy"}}\n\n`;
  expect(passed("events", event(MODEL), [60])).toBe(event("alias"));
});

test.each(["made+up\\u003dkey/1", "made\\u002Bup=key/1", "made%2bup%3dkey%2f1"])("the key is known as %s", (spelt) => {
  const filter = disguise({ url: "", model: MODEL, key: "made+up=key/1" }, "alias", "error");
  expect(filter(Buffer.from(`{"error":"${spelt}"}`), true).toString()).toBe('{"error":"[hidden]"}');
});
