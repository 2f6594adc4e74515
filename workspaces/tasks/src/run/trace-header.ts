import { closeSync, openSync, readSync } from "node:fs";
import type { TraceHeader } from "standin/trace";

const CHUNK_BYTES = 64 * 1024;
const START = /^\{"format":\d+,"startedAt":/;

/** Reads a trace's first line alone. Undefined for any other file, or none. */
export function headerIn(file: string): TraceHeader | undefined {
  try {
    const descriptor = openSync(file, "r");
    using _open = { [Symbol.dispose]: () => closeSync(descriptor) };
    const chunk = Buffer.alloc(CHUNK_BYTES);
    const next = (): string => chunk.toString("latin1", 0, readSync(descriptor, chunk));
    let text = next();
    if (!START.test(text)) return undefined;
    for (let more = text; more && !more.includes("\n"); text += more) more = next();
    return JSON.parse(Buffer.from(text.split("\n", 1).join(), "latin1").toString()) as TraceHeader;
  } catch {
    return undefined;
  }
}
