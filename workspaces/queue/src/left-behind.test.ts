import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { loadAdapter } from "standin/case";
import { openHarness } from "standin/runner";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { requireOwnPackages } from "./left-behind.ts";

const scratch = scratchFolders();

async function check(tool) {
  const top = scratch({
    "node_modules/above/index.js": "",
    "agent/node_modules/inside/index.js": "",
    "agent/a.yaml": 'name: a\ncommand: ["{{bun}}", "{{root}}/main.ts"]',
    "agent/main.ts": '#!/usr/bin/env bun\nimport "node:fs";\nimport "inside";\nimport "./tool.ts";',
    "agent/tool.ts": tool,
    "agent/tool.test.ts": 'import "above";',
    "sibling/index.js": "",
  });
  symlinkSync("../sibling", `${top}/node_modules/sibling`);
  requireOwnPackages(
    await openHarness({ selector: [], adapter: loadAdapter(`${top}/agent/a.yaml`) }, { sandbox: "none" }),
  );
}

test("a harness that needs a package above its root cannot go to a queue, however late it loads it", async () => {
  await expect(check('export const run = () => import("above");')).rejects.toThrow("tool.ts imports above from above");
});

test("nor can one that imports a sibling in its monorepo", async () => {
  await expect(check('import "sibling";')).rejects.toThrow("it needs ../sibling/index.js");
});

test("one that only its types and tests need is not missed", async () => {
  await expect(check('import type { Tool } from "above";\nimport "./main.ts";')).resolves.toBeUndefined();
});
