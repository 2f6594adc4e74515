import { expect, test } from "bun:test";
import { editPatch, writePatch } from "./patch.ts";

test("a write adds a file", () => {
  expect(writePatch("/w/a", "x\n\ny\n")).toBe("*** Begin Patch\n*** Add File: /w/a\n+x\n+\n+y\n*** End Patch\n");
});

test.each([
  ["one\na two b\nthree\n", "two", "2", ["-a two b", "+a 2 b"]],
  ["one\r\ntwo\r\n", "one\r\ntwo", "1", ["-one", "-two", "+1"]],
  ["one\ntwo", "two", "2\n3", ["-two", "+2", "+3"]],
  ["one\ntwo\n", "one\n", "", ["-one"]],
  ["one\ntwo\n", "one", "", ["-one", "+"]],
  ["one\ntwo\n", "one\n", "1 ", ["-one", "-two", "+1 two"]],
  ["one\n", "absent", "$&", ["-absent", "+$&"]],
])("in %j, changing %j to %j replaces whole lines", (text, old, replacement, hunk) => {
  expect(editPatch("a", text, { old, new: replacement }).split("\n")).toEqual([
    ...["*** Begin Patch", "*** Update File: a", "@@"],
    ...hunk,
    ...["*** End Patch", ""],
  ]);
});

test.each([
  ["write a file that does not end in a newline", () => writePatch("a", "x")],
  ["replace an empty text", () => editPatch("a", "x\n", { old: "", new: "y" })],
  ["name a text that occurs twice", () => editPatch("a", "x\nx\n", { old: "x", new: "y" })],
])("a patch cannot %s, which is unsupported", (what, build) => {
  expect(build).toThrow(expect.objectContaining({ verdict: "unsupported", message: expect.stringContaining(what) }));
});
