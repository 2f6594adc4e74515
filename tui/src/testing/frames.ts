import { expect } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Compares a screen with its golden frame, which `UPDATE_SNAPSHOTS=1` rewrites first. */
export function expectFrame(name: string, size: number[], screen: string): void {
  const path = join(import.meta.dir, "../../../snapshots/frames", `${name}.${size.join("x")}.txt`);
  if (process.env.UPDATE_SNAPSHOTS === "1") writeFileSync(path, screen);
  expect(screen).toBe(readFileSync(path, "utf8"));
}
