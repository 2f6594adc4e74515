import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { parseJson } from "standin/judge";
import type { z } from "zod";

/** The whole, valid lines of a JSON Lines file. Any other line is work that is still to do. */
export function readJournal<Entry>(file: string, schema: z.ZodType<Entry>): Entry[] {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.flatMap((line) => schema.safeParse(parseJson(line)).data ?? []);
}

/** Gives a function that appends. The caller holds the folder's lock. */
export function openJournal<Entry>(file: string): (entry: Entry) => void {
  mkdirSync(dirname(file), { recursive: true });
  // The next entry must not join a line that a crash has torn.
  if (existsSync(file)) truncateSync(file, readFileSync(file).lastIndexOf("\n") + 1);
  return (entry) => appendFileSync(file, `${JSON.stringify(entry)}\n`);
}
