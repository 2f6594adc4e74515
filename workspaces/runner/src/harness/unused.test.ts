import { expect, test } from "bun:test";
import { readdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { isUntouchedFor, removeUnused } from "./unused.ts";

const scratch = scratchFolders();

test("only old entries go, and one that is gone or leads nowhere stops nothing", () => {
  const store = scratch({ "fresh/a": "", "old/a": "", "partial-old/a": "" });
  symlinkSync("nowhere", join(store, "link"));
  for (const name of ["old", "partial-old"]) utimesSync(join(store, name), 1, 1);
  expect(isUntouchedFor(join(store, "gone"), 0)).toBe(false);
  removeUnused(store, { prefix: "partial-" });
  expect(readdirSync(store).sort()).toEqual(["fresh", "link", "old"]);
  removeUnused(store);
  expect(readdirSync(store).sort()).toEqual(["fresh", "link"]);
});
