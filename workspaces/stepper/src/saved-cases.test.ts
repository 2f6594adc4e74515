import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { freeName, savedCases } from "./saved-cases.ts";

const folder = scratchFolders()();

test("every deferred case is written, except over a file that has appeared meanwhile", () => {
  const [one, two, three] = ["one", "two", "three"].map((name) => join(folder, name));
  const files = savedCases();
  for (const file of [one, two, three]) files.defer(file, "saved");
  writeFileSync(two, "mine");
  expect(files.flush).toThrow("the case was not saved: two exists already");
  expect([one, two, three].map((file) => readFileSync(file, "utf8"))).toEqual(["saved", "mine", "saved"]);
});

test("a case saved from a saved case takes the next number", () => {
  writeFileSync(join(folder, "a-live.yaml"), "");
  expect(freeName(join(folder, "a-live.yaml"))).toBe("a-live-2.yaml");
});
