import { readFileSync, statSync } from "node:fs";
import { decodeText, isMapping, UsageError } from "standin/case";
import { inMebibytes } from "standin/case/src/limits.ts";
import { parseJson } from "standin/judge";

export type SessionRecord = Record<string, unknown>;

/** A harness's own file of a session. Nothing is known of its records but that they are JSON. */
export interface SessionFile {
  records: SessionRecord[];
  /** The numbers of the lines that are no record, such as a torn last one. */
  damaged: number[];
}

const LARGEST_BYTES = 256 * 1024 * 1024;

/** JSON Lines, or one JSON object. */
export function parseSessionFile(text: string): SessionFile {
  const whole = parseJson(text);
  if (isMapping(whole)) return { records: [whole], damaged: [] };
  const file: SessionFile = { records: [], damaged: [] };
  for (const [index, line] of text.split("\n").entries()) {
    // A power cut leaves NUL bytes, after which the harness may have gone on writing.
    const written = line.replaceAll("\0", "").trim();
    const record = parseJson(written);
    if (isMapping(record)) file.records.push(record);
    else if (written) file.damaged.push(index + 1);
  }
  return file;
}

/** No error quotes the file, which may hold secrets. */
export function readSessionFile(path: string): SessionFile {
  const refuse = (reason: string): never => {
    throw new UsageError(`${path}: ${reason}`);
  };
  let text = "";
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("this is not a file");
    if (stats.size > LARGEST_BYTES) throw new Error(`this file is over the limit of ${inMebibytes(LARGEST_BYTES)}`);
    text = decodeText(readFileSync(path), false);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    refuse(code === "ENOENT" ? "there is no such file" : message);
  }
  if (!text.trim()) refuse("the file is empty");
  const file = parseSessionFile(text);
  const [first] = file.records;
  if (!first) refuse("this is not a session file, which is JSON or JSON Lines");
  if (first?.format && first.case && first.harness) refuse("this is a trace of Standin's; give it without --session");
  return file;
}
