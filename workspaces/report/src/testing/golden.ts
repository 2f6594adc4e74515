import { expect } from "bun:test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dir, "../../../../snapshots/reports");

/** Compares text with its file under snapshots/reports. `UPDATE_SNAPSHOTS=1` writes the file first. */
export function expectGolden(name: string, text: string): void {
  if (process.env.UPDATE_SNAPSHOTS === "1") {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(join(FOLDER, name), text);
  }
  expect(text).toBe(readFileSync(join(FOLDER, name), "utf8"));
}
