import { Database } from "bun:sqlite";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InvalidInput } from "standin/case";

/** Keeps other processes out of a folder. SQLite's lock is the kernel's, so that it ends with a killed process. */
export function lockFolder(folder: string): Disposable {
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    database = new Database(join(folder, "lock"), { create: true });
    // Of two that start in the same instant, one must win.
    database.run("PRAGMA busy_timeout = 200; PRAGMA journal_mode = OFF; BEGIN IMMEDIATE");
  } catch (error) {
    database?.close();
    const { code, message } = error as NodeJS.ErrnoException;
    const why =
      code === "SQLITE_BUSY" ? "another Standin is at work in this folder" : `this folder cannot be used (${message})`;
    throw new InvalidInput([{ file: folder, message: `${why}; choose another with --out` }]);
  }
  return { [Symbol.dispose]: () => database.close() };
}
