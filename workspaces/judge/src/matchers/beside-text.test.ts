import { expect, test } from "bun:test";
import { matchRequest } from "./request.ts";

const picture = { mediaType: "image/png", width: 48, height: 32, whole: true };
const png = { type: "media", mediaType: "image/png", bytes: 90, picture };
const pdf = { type: "media", mediaType: "application/pdf", bytes: 90 };

function objections(matcher, conversation) {
  const request = { number: 1, http: { body: "?" }, conversation };
  return matchRequest(matcher, { request }, []).map(({ message }) => message);
}

test.each([
  [1, [png, pdf], undefined],
  [[{ pixels: "48x32", mediaType: "image/png", bytes: { max: 90 } }], [png], undefined],
  [0, [png], "request 1 holds 1 image; expected 0 images"],
  [[{}], [png, png], "request 1 holds 2 images; expected a whole image"],
  [[{}], [{ ...png, mediaType: "image/jpeg" }], 'is image/png, but says "image/jpeg"'],
  [[{}], [{ ...png, picture: { ...picture, whole: false } }], "is cut short after 90 bytes"],
  [[{}], [{ ...png, picture: undefined }], "has 90 bytes that are no PNG, JPEG, GIF or WebP image"],
  [[{ pixels: "32x48" }], [png], "of 48x32 pixels and 90 bytes; expected a whole image of 32x48 pixels"],
  [[{ bytes: 91 }], [png], "expected a whole image of 91 bytes"],
  [[{ mediaType: "image/gif" }], [png], "expected a whole image/gif"],
])("images: %j is judged by the bytes of each (%#)", (images, parts, objection) => {
  const expected = objection ? [expect.stringContaining(objection)] : [];
  expect(objections({ images }, { messages: [{ role: "user", parts }] })).toEqual(expected);
});

test.each([
  [undefined, ["none"]],
  ["none", ["none"]],
  ["low", ["low"]],
  ["medium", []],
  ["some", ["low", "high"]],
])("the effort %p meets the levels %j", (effort, levels) => {
  const met = ["none", "low", "high"].filter((reasoning) => objections({ reasoning }, { effort }).length === 0);
  expect(met).toEqual(levels);
});

test("a request that could not be decoded does not pass for one without images or reasoning", () => {
  expect(objections({ images: 0 })).toEqual(["request 1 could not be decoded"]);
  expect(objections({ reasoning: "none" })).toEqual(["request 1 could not be decoded"]);
});
