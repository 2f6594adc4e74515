import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { WAYS } from "standin/case";
import { parse } from "yaml";
import { z } from "zod";

const FOLDER = join(import.meta.dir, "../../bugs");

const entry = z.strictObject({
  bug: z.string(),
  source: z.url(),
  has: z.string(),
  lacks: z.string(),
  case: z.string(),
  /** Words from the failure's message, so that a failure of another kind proves nothing. */
  shows: z.string().min(1),
  via: z.enum(WAYS).optional(),
  /** For a race: how many plays it takes to show. */
  repeat: z.int().min(2).optional(),
  /** The case was written or changed for this bug, so the suite had missed it. */
  missed: z.literal(true).optional(),
  draw: z.int().positive().optional(),
});

export type Bug = z.infer<typeof entry> & { harness: string };

export function loadBugs(): Bug[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".yaml"));
  return files.sort().flatMap((file) => {
    const { data, error } = z.array(entry).safeParse(parse(readFileSync(join(FOLDER, file), "utf8")));
    if (!data) throw new Error(`bugs/${file}:\n${z.prettifyError(error)}`);
    return data.map((bug) => ({ ...bug, harness: basename(file, ".yaml") }));
  });
}
