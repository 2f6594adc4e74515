import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const MOST_UNWRITTEN = 64 * 1024;

interface TraceFile {
  add(line: string): void;
  /** Writes what has been added, and gives the first error that any write met. Nothing is written after one. */
  flush(): Error | undefined;
  close(): void;
}

/** The lines of one turn of the event loop share a write, which costs more than making a line does. */
export function openTraceFile(path: string): TraceFile {
  let unwritten = "";
  let descriptor: number | undefined;
  let failure: Error | undefined;

  const flush = (): Error | undefined => {
    const text = unwritten;
    unwritten = "";
    if (!text || failure) return failure;
    try {
      if (descriptor === undefined) mkdirSync(dirname(path), { recursive: true });
      descriptor ??= openSync(path, "w");
      writeFileSync(descriptor, text);
    } catch (error) {
      failure = error as Error;
    }
    return failure;
  };

  return {
    flush,
    add(line) {
      if (!unwritten) setImmediate(flush);
      unwritten += `${line}\n`;
      if (unwritten.length >= MOST_UNWRITTEN) flush();
    },
    close() {
      flush();
      if (descriptor !== undefined) closeSync(descriptor);
    },
  };
}
