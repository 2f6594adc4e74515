import { expect, test } from "bun:test";
import { runsAsBuilt } from "./sources.ts";

test.each([
  ["src/loop.ts", ["dist/loop.js"], true],
  ["loop.ts", ["loop.js"], true],
  ["src/loop.js", ["bin.js", "dist/bundle.js"], true],
  ["src/unused.ts", ["src/loop.ts"], false],
  ["dist/unused.js", ["dist/loop.js"], false],
])("%s, where %j was loaded, runs as built: %p", (path, loaded, expected) => {
  expect(runsAsBuilt(path, loaded)).toBe(expected);
});
