import { expect, test } from "bun:test";
import { file } from "../testing/recording.ts";
import { matchFile } from "./file.ts";

const objections = (matcher, after, before = file("old")) =>
  matchFile(matcher, { name: "f", caption: "f", before, after }, []);
const link = (target) => file("old", { kind: "symlink", target });
const large = (text) => file(text, { content: undefined });

test.each([
  ["\uFFFD", file("\uFFFD"), file([0xe9]), "f differs at byte 0"],
  [{ hex: "e9" }, file([0xe9]), file([0xe8]), "f differs at byte 0"],
  [{ contains: "\uFFFD" }, file("a\uFFFD"), file([0xe9]), 'f does not contain "\uFFFD"'],
  [{ lacks: "\uFFFD" }, file([0xe9]), file("\uFFFD"), 'f contains "\uFFFD", which it should lack'],
  [{ lacks: "x" }, file(""), null, "f was deleted"],
  [{ lacks: "x" }, file(""), { kind: "directory", mode: "755", size: 0 }, "f is a directory, so it has no content"],
  [{ length: { max: 1 } }, file("e"), file("é"), "f has 2 bytes; expected at most 1"],
  [{ exists: true }, file(""), null, "f was deleted"],
  [{ exists: false }, null, file(""), "f exists, but should not"],
  [{ mode: "0644" }, file(""), file("", { mode: "755" }), "f has mode 755; expected 0644"],
  [{ symlink: "a" }, link("a"), link("b"), 'f links to "b"; expected a link to "a"'],
  [{ unchanged: true }, file("old"), file("new"), "f has different content; expected it to be unchanged"],
  [{ unchanged: true }, large("old"), link("a"), "f changed from a file to a symlink; expected it to be unchanged"],
  [{ unchanged: false }, file("old", { mode: "600" }), file("old"), "f is unchanged; expected a change"],
  ["big", large("big"), large("bug"), "f has the expected size, but different content"],
  ["big", large("big"), large("bigger"), "f has 6 bytes; expected 3"],
])("%j holds on one file and fails on another", (matcher, good, bad, message) => {
  expect(objections(matcher, good)).toEqual([]);
  expect(objections(matcher, bad)).toMatchObject([{ status: "broken", message }]);
});

test("a file that never existed is not unchanged", () => {
  expect(objections({ unchanged: true }, null, null)).toMatchObject([{ message: "f does not exist" }]);
});

test("what hash and size cannot decide is unjudged", () => {
  expect(objections({ lacks: "x" }, large("big"))).toMatchObject([{ status: "unjudged" }]);
  expect(objections({ unchanged: true }, { ...large("old"), hash: undefined })).toMatchObject([{ status: "unjudged" }]);
});
