import { expect, test } from "bun:test";
import { closeSync, mkdirSync, openSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { watchPaths } from "./watch-paths.ts";

const scratch = scratchFolders();

test("it sees files that are replaced and folders that are new, but no neighbours, outputs, logs or swap files", async () => {
  const root = scratch({ "case.yaml": "" });
  const at = (path) => join(root, path);
  mkdirSync(at("src"));
  let heard = (_changed) => {};
  const stop = watchPaths([at("case.yaml"), at("src")], (changed) => heard(changed), [at("src/report.xml")]);
  const after = (change) =>
    new Promise((resolve) => {
      heard = resolve;
      change();
    });
  const teed = openSync(at("src/teed.json"), "w");
  const replace = () => {
    writeFileSync(teed, "x");
    for (const noise of ["other.yaml", "src/report.xml", "src/.a.swp", "src/run.log", "new"])
      writeFileSync(at(noise), "x");
    renameSync(at("new"), at("case.yaml"));
  };
  try {
    expect(await after(replace)).toEqual([at("case.yaml")]);
    expect(await after(replace)).toEqual([at("case.yaml")]);
    expect(await after(() => mkdirSync(at("src/inner")))).toEqual([at("src/inner")]);
    expect(await after(() => writeFileSync(at("src/inner/a.ts"), "x"))).toEqual([at("src/inner/a.ts")]);
  } finally {
    stop();
    closeSync(teed);
  }
});
