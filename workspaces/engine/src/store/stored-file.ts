import { readFileSync } from "node:fs";
import { InvalidInput } from "standin/case";
import { z } from "zod";
import { replaceFile } from "./replace-file.ts";

const MOST_ISSUES = 3;

/** Reads a JSON file that Standin wrote. `what` names it for the user, as in "baseline". Throws `InvalidInput`. */
export function readStored<Data>(file: string, schema: z.ZodType<Data>, what: string, cure?: string): Data {
  try {
    return schema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    const cause =
      error instanceof z.ZodError
        ? z.prettifyError({ issues: error.issues.slice(0, MOST_ISSUES) })
        : (error as Error).message;
    const message = `this ${what} is damaged, or comes from a newer Standin${cure ? `; ${cure}` : ""}\n${cause}`;
    throw new InvalidInput([{ file, message }]);
  }
}

export function writeStored<Data extends { format: number }>(file: string, data: Data): void {
  replaceFile(file, `${JSON.stringify(data, null, 2)}\n`);
}
