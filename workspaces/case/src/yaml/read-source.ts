import { readFileSync, statSync } from "node:fs";
import { InvalidInput, type SourceFile } from "../problem.ts";

const MAX_FILE_BYTES = 8 * 1024 * 1024;

function encodingOf(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  if (mark === "fffe") return "utf-16le";
  return mark === "feff" ? "utf-16be" : "utf-8";
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(encodingOf(bytes) as "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("this file is neither UTF-8 nor UTF-16; save it as UTF-8, and write other bytes with hex");
  }
}

export function readSource(file: string): SourceFile {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("this is not a file");
    if (stats.size > MAX_FILE_BYTES) throw new Error("this file is over the limit of 8 MiB; use repeat or from");
    return { file, source: decode(readFileSync(file)).replaceAll("\r\n", "\n") };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InvalidInput([{ file, message: code === "ENOENT" ? "there is no such file" : message }]);
  }
}
