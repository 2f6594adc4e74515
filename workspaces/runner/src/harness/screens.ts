import { dirname, join } from "node:path";
import type { Screen } from "../sandbox/mounts.ts";
import { type LeftOut, pathsFor } from "./left-out.ts";
import { entriesOf } from "./sift.ts";

/** Each takes three of the 9000 arguments that bubblewrap allows, and a moment at the start of every process. */
const MOST_ENTRIES = 600;

/** The outer ones first. A root is always screened, as `.standin` or `.env` may appear in it later. */
export function screensFor(leftOut: LeftOut, roots: string[]): Screen[] {
  const byFolder = Map.groupBy(pathsFor(leftOut, "secret", "variables", "stray"), dirname);
  let room = MOST_ENTRIES;
  return [...new Set([...roots, ...byFolder.keys()])]
    .sort((a, b) => a.length - b.length)
    .map((folder) => {
      const withheld = byFolder.get(folder) ?? [];
      const others = entriesOf(folder).map(({ name }) => join(folder, name));
      const shown = others.filter((path) => !withheld.includes(path));
      const fits = shown.length <= room;
      if (fits) room -= shown.length;
      const placeholders = withheld.filter((path) => leftOut.get(path) === "variables");
      return { folder, shown: fits ? shown : undefined, withheld, placeholders };
    });
}
