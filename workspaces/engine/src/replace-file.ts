import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Makes something beside `path` and renames it into place, so that no reader or crash sees half of it. */
export function replacePath(path: string, create: (temporary: string) => void): void {
  const temporary = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  create(temporary);
  renameSync(temporary, path);
}

export function replaceFile(file: string, text: string): void {
  replacePath(file, (temporary) => writeFileSync(temporary, text));
}
