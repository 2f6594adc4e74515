import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

const ROOT = join(import.meta.dir, "../..");

/** The entries of a folder that has one list for each harness, as HARNESS.yaml. */
export function entriesByHarness<Entry>(folder: string, entry: z.ZodType<Entry>): (Entry & { harness: string })[] {
  const files = readdirSync(join(ROOT, folder)).filter((file) => file.endsWith(".yaml"));
  return files.sort().flatMap((file) => {
    const { data, error } = z.array(entry).safeParse(parse(readFileSync(join(ROOT, folder, file), "utf8")));
    if (!data) throw new Error(`${folder}/${file}:\n${z.prettifyError(error)}`);
    return data.map((one) => ({ ...one, harness: basename(file, ".yaml") }));
  });
}
