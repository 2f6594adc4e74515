import { expect, test } from "bun:test";
import { eventsOf, render } from "../../testing/replies.ts";
import { bodyOf, HELLO, post } from "../../testing/requests.ts";

const stream = (model, query = "") => post(`/v1beta/models/${model}:streamGenerateContent${query}`, HELLO.gemini);
const partsOf = (chunks) => chunks.flatMap((chunk) => chunk.candidates[0].content.parts);

test("streams a JSON array without alt=sse", () => {
  const wire = render(stream("gemini-3-pro"));
  expect(wire.headers["content-type"]).toBe("application/json");
  expect(JSON.parse(bodyOf(wire))).toEqual(eventsOf(render(stream("gemini-3-pro", "?alt=sse"))));
});

test.each([
  ["gemini-3.1-pro", [true, false]],
  ["gemini-2.5-pro", [false, false]],
])("%s signs its calls as %j", (model, signed) => {
  const parts = partsOf(JSON.parse(bodyOf(render(stream(model))))).filter((part) => part.functionCall);
  expect(parts.map((part) => "thoughtSignature" in part)).toEqual(signed);
});
