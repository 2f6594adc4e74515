import { expect, test } from "bun:test";
import { loadCases } from "standin/case";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { PASSING } from "../testing/cases.ts";
import { suiteDigest } from "./suite-digest.ts";

const folderOf = scratchFolders();

test("the suite's digest covers its defaults", () => {
  const digestWith = (text) => suiteDigest(loadCases([folderOf({ "_defaults.yaml": text, "a.yaml": PASSING })]));
  expect(digestWith("timeout: 5s # Short.")).toBe(digestWith("timeout: 5s"));
  expect(digestWith("timeout: 6s")).not.toBe(digestWith("timeout: 5s"));
});
