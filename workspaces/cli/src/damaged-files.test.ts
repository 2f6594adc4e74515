import { expect, test } from "bun:test";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { standin } from "./testing/cli.ts";

const scratch = scratchFolders();

test.each([
  ["report out", "results.json", "{"],
  ["replay out", "results.json", '{ "format": 2 }'],
  ["report out", "study.json", "[]"],
  ["report out", "evolution.json", ""],
])("%s takes a damaged %s for an invalid file", async (command, name, text) => {
  const { code, stderr } = await standin(scratch({ [`out/${name}`]: text }), command.split(" "));
  expect(code).toBe(2);
  expect(stderr).toContain("is damaged, or comes from a newer Standin");
  expect(stderr).toContain(`out/${name}`);
});
