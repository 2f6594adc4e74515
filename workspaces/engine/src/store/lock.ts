import { Database } from "bun:sqlite";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { InvalidInput } from "standin/case";

/** Of two that start in the same instant, one must win. */
const INSTANT_MS = 200;

/** SQLite's lock is the kernel's, so that it ends with a killed process. */
export function lockFile(file: string, patienceMs: number): Disposable {
  mkdirSync(dirname(file), { recursive: true });
  const database = new Database(file, { create: true });
  try {
    database.run(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA journal_mode = OFF; BEGIN IMMEDIATE`);
  } catch (error) {
    database.close();
    throw error;
  }
  return { [Symbol.dispose]: () => database.close() };
}

/** Keeps other processes out of a folder. */
export function lockFolder(folder: string, name = "lock"): Disposable {
  try {
    return lockFile(join(folder, name), INSTANT_MS);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why =
      code === "SQLITE_BUSY" ? "another Standin is at work in this folder" : `this folder cannot be used (${message})`;
    throw new InvalidInput([{ file: folder, message: `${why}; choose another with --out` }]);
  }
}
