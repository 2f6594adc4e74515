import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { until } from "../../../../scripts/testing/waiting.ts";
import { connectSlot } from "./connect-slot.ts";

async function isLeftAfterEnding() {
  const slot = connectSlot("none", { readOnly: [] });
  const { folders } = await slot.call("open", slot.config);
  const command = ["/bin/sh", "-c", "sleep 300 & touch up; sleep 300"];
  slot.call("run", { command, env: { PATH: "/usr/bin:/bin" }, leftoverGraceMs: 0 }).catch(() => {});
  await until(() => existsSync(join(folders.workspace, "up")));
  await slot.end();
  return existsSync(dirname(folders.workspace));
}

test("a slot that is ended while its harness runs leaves no folder", async () => {
  // Many at once, since the end of the run races with the end of the slot.
  expect(await Promise.all(Array.from({ length: 24 }, isLeftAfterEnding))).not.toContain(true);
});
