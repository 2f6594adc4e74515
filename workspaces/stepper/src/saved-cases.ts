import { existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";

/** The case files of one live session. It replaces no file but one that is still as it wrote it. */
interface SavedCases {
  write(file: string, source: string): void;
  /** Throws now if it could not be written, and writes it at `flush`. */
  defer(file: string, source: string): void;
  flush(): void;
  /** What was saved last, unless writing it failed. */
  latest(): { file: string; source: string; written: boolean } | undefined;
}

/** A link that leads nowhere takes a name too. */
function isTaken(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

export function freeName(file: string): string {
  const stem = parse(file).name.replace(/-live(-\d+)?$/, "");
  for (let number = 1; ; number++) {
    const candidate = `${stem}-live${number > 1 ? `-${number}` : ""}.yaml`;
    if (!isTaken(join(dirname(file), candidate))) return candidate;
  }
}

export function savedCases(): SavedCases {
  const written = new Map<string, string>();
  const owed = new Map<string, string>();
  let latest: ReturnType<SavedCases["latest"]>;

  const requireOwn = (file: string): void => {
    const isOwn = written.has(file) && existsSync(file) && readFileSync(file, "utf8") === written.get(file);
    if (isTaken(file) && !isOwn) throw new Error(`${basename(file)} exists already, and was left as it is`);
  };
  const write = (file: string, source: string): void => {
    requireOwn(file);
    writeFileSync(file, source);
    written.set(file, source);
    latest = { file, source, written: true };
  };

  return {
    write,
    defer(file, source) {
      requireOwn(file);
      owed.delete(file);
      owed.set(file, source);
      latest = { file, source, written: false };
    },
    flush() {
      const problems: string[] = [];
      for (const [file, source] of owed) {
        try {
          write(file, source);
        } catch (error) {
          latest = undefined;
          problems.push((error as Error).message);
        }
      }
      owed.clear();
      if (problems.length > 0) throw new Error(`the case was not saved: ${problems.join("; ")}`);
    },
    latest: () => latest,
  };
}
