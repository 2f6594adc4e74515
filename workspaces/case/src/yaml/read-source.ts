import { readFileSync, statSync } from "node:fs";
import { inMebibytes, LIMITS } from "../limits.ts";
import { InvalidInput, refuse, type SourceFile } from "../problem.ts";

export const YAML_ENDING = /\.ya?ml$/i;

const NOT_UNICODE = "this is not UTF-8, nor UTF-16 with a byte-order mark; save the file as UTF-8";

function encodingOf(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  if (mark === "fffe") return "utf-16le";
  return mark === "feff" ? "utf-16be" : "utf-8";
}

export function decodeText(bytes: Buffer, fatal: boolean): string {
  const text = new TextDecoder(encodingOf(bytes) as "utf-8", { fatal }).decode(bytes);
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

function refuseAt(input: SourceFile, offset: number, message: string): never {
  const lines = input.source.slice(0, offset).split("\n");
  const [line, column] = [lines.length, (lines.at(-1)?.length ?? 0) + 1];
  return refuse(input, { line, column, endLine: line, endColumn: column + 1 }, message);
}

function readBytes(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("this is not a file");
    if (stats.size <= LIMITS.fileBytes) return readFileSync(file);
    throw new Error(`this file is over the limit of ${inMebibytes(LIMITS.fileBytes)}; use repeat or from`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InvalidInput([{ file, message: code === "ENOENT" ? "there is no such file" : message }]);
  }
}

/** The text of a file that a user wrote, with no byte-order mark, and with \n for every kind of line end. */
export function readSource(file: string): SourceFile {
  const bytes = readBytes(file);
  let source: string;
  try {
    source = decodeText(bytes, true);
  } catch {
    source = decodeText(bytes, false);
    refuseAt({ file, source }, source.indexOf("\uFFFD"), `${NOT_UNICODE}, and write other bytes with hex`);
  }
  // Wider encodings read as text with a NUL beside every letter.
  if (source.includes("\0")) refuseAt({ file, source }, source.indexOf("\0"), `a NUL byte: ${NOT_UNICODE}`);
  return { file, source };
}
