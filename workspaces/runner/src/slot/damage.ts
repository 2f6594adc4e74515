import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, normalize } from "node:path";
import type { Damage } from "standin/case";
import { lstatOrNothing, realPathInside, withAccess } from "./file-state.ts";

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

/** All but the folders under `folder`, from there. Bun's own scan throws at a looping link or an unreadable folder. */
function pathsUnder(folder: string): string[] {
  const stats = lstatOrNothing(folder);
  if (!stats?.isDirectory()) return [""];
  return withAccess(folder, stats, () =>
    readdirSync(folder).flatMap((name) => pathsUnder(join(folder, name)).map((path) => join(name, path))),
  );
}

/** Links are followed in the glob's plain beginning and at its end, and only within the home folder. */
export function filesMatching(home: string, glob: string): string[] {
  const parts = normalize(glob).split("/");
  const firstWild = parts.findIndex((part) => /[*?[{\\]/.test(part));
  const plain = parts.splice(0, firstWild < 0 ? parts.length : firstWild);
  const top = plain.length > 0 ? realPathInside(join(home, ...plain), home) : home;
  if (!top) return [];
  const rest = new Bun.Glob(parts.join("/"));
  const found = parts.length > 0 ? pathsUnder(top).filter((path) => path && rest.match(path)) : [""];
  const real = found.flatMap((path) => realPathInside(join(top, path), home) ?? []);
  // A link and its target are one file, to be damaged once.
  return [...new Set(real)].filter((path) => statSync(path).isFile());
}

/** Leaves session files as a crash or a power cut might, and returns how many there were. */
export function damageFiles(home: string, glob: string, kind: Damage): number {
  const files = filesMatching(home, glob);
  for (const file of files) {
    const { mode } = statSync(file);
    chmodSync(file, mode | 0o600);
    writeFileSync(file, damaged(readFileSync(file), kind));
    chmodSync(file, mode);
  }
  return files.length;
}
