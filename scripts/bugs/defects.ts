import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { WAYS } from "standin/case";
import { parse } from "yaml";
import { z } from "zod";

const FOLDER = join(import.meta.dir, "../../bugs/current");

/** The gravest first. */
export const HARMS = [
  "permission bypass",
  "data loss",
  "broken session",
  "wrong exit or output",
  "hang or leak",
  "no recovery",
  "other",
] as const;

const entry = z.strictObject({
  /** Harnesses that share a defect give it the same words. */
  defect: z.string(),
  harm: z.enum(HARMS),
  /** The `must` cases that it fails, the clearest first. An id without a row stands for all its rows. */
  cases: z.tuple([z.string()], z.string()),
  via: z.enum(WAYS).optional(),
  /** It comes and goes, so its cases may pass in a baseline. */
  race: z.literal(true).optional(),
});

export type Defect = z.infer<typeof entry> & { harness: string };

/** What the shipped release of each harness gets wrong. */
export function loadDefects(): Defect[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => {
      const { data, error } = z.array(entry).safeParse(parse(readFileSync(join(FOLDER, file), "utf8")));
      if (!data) throw new Error(`bugs/current/${file}:\n${z.prettifyError(error)}`);
      return data.map((defect) => ({ ...defect, harness: basename(file, ".yaml") }));
    });
}
