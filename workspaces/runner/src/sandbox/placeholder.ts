import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Stands where a file of variables was held back, as `node --env-file` and `source` stop at a missing one. No digest
 * covers a file with these bytes, and frozen harnesses hold such files, so the bytes must never change.
 */
export const PLACEHOLDER_FILE = join(import.meta.dir, "placeholder.txt");
export const PLACEHOLDER = readFileSync(PLACEHOLDER_FILE);
