import { readFileSync } from "node:fs";
import { join } from "node:path";

export const DOCUMENT = join(import.meta.dir, "../../../reference/DEVELOPMENT.md");

/** The line of each clause of the development document, by id. */
export function clauseLines(document = readFileSync(DOCUMENT, "utf8")): Map<string, number> {
  return new Map(
    document.split("\n").flatMap((line, index): [string, number][] => {
      const id = /^- \*\*([A-Z]+-\d+)\*\*/.exec(line)?.[1];
      return id ? [[id, index + 1]] : [];
    }),
  );
}
