import { readFileSync, statSync, writeFileSync } from "node:fs";
import type { Damage } from "standin/case";
import { realPathInside } from "./file-state.ts";

const NEWLINE = 0x0a;

export function damaged(bytes: Buffer, kind: Damage): Buffer {
  const lastLine = bytes.lastIndexOf(NEWLINE, -2) + 1;
  const length = bytes.length - lastLine - Number(bytes.at(-1) === NEWLINE);
  const halfOfLast = bytes.subarray(lastLine, lastLine + Math.ceil(length / 2));
  switch (kind) {
    case "torn-tail":
      // Half of a one-byte line, such as the brace that closes a JSON file, would be all of it.
      return bytes.subarray(0, lastLine + (length > 1 ? halfOfLast.length : 0));
    case "torn-middle":
      return Buffer.concat([bytes.subarray(0, lastLine), halfOfLast, Buffer.of(NEWLINE), bytes.subarray(lastLine)]);
    case "zero-tail":
      return Buffer.concat([bytes, Buffer.alloc(512)]);
    case "empty":
      return Buffer.alloc(0);
  }
}

/** Leaves session files as a crash or a power cut might, and returns how many there were. */
export function damageFiles(home: string, glob: string, kind: Damage): number {
  const found = [...new Bun.Glob(glob).scanSync({ cwd: home, dot: true, absolute: true })];
  const real = found.flatMap((path) => realPathInside(path, home) ?? []);
  // A link and its target are one file, to be damaged once.
  const files = [...new Set(real)].filter((path) => statSync(path).isFile());
  for (const file of files) writeFileSync(file, damaged(readFileSync(file), kind));
  return files.length;
}
