import { isUtf8 } from "node:buffer";
import { type FileMatcher, type Fixture, fillText } from "standin/case";
import type { FileChange, FileState } from "standin/trace";

/** A file at one moment, with the session's folders spelt as placeholders. */
export interface StoredFile {
  mode: string;
  /** Missing for a link, and where the trace kept only the hash. */
  bytes?: Buffer;
  /** Where the bytes can be written as text in a case. */
  text?: string;
  hash?: string;
  link?: string;
}

export type Files = ReadonlyMap<string, StoredFile>;

/** Takes what is particular to one session out of a text: its folders, and its keys. */
export interface Neutraliser {
  text(text: string): string;
  bytes(bytes: Buffer): Buffer;
}

const FILLED_IN = { workspace: "", home: "", outside: "", sessions: "", web: "", webAlias: "" };
const UNPRINTABLE = /[^\P{Cc}\t\r\n]|[\uFEFF\u2028\u2029\uFFFE\uFFFF]/u;

function storedBytes(raw: Buffer, neutral: Neutraliser): Pick<StoredFile, "bytes" | "text"> {
  const bytes = neutral.bytes(raw);
  const text = bytes.toString();
  // A placeholder that the file really holds would be filled in, and there is no way to escape one.
  const isPlain = isUtf8(bytes) && !UNPRINTABLE.test(text) && fillText(text, FILLED_IN) === text;
  return { bytes, text: isPlain ? neutral.text(text) : undefined };
}

function storedFile({ mode, content, hash, target }: FileState, neutral: Neutraliser): StoredFile {
  if (target !== undefined) return { mode, link: neutral.text(target) };
  return { mode, hash, ...(content !== undefined && storedBytes(Buffer.from(content, "base64"), neutral)) };
}

export function withChanges(files: Files, changes: FileChange[], neutral: Neutraliser): Files {
  const changed = new Map(files);
  for (const { path, after } of changes) {
    if (after) changed.set(neutral.text(path), storedFile(after, neutral));
    else changed.delete(neutral.text(path));
  }
  return changed;
}

function contentKey({ link, text, bytes, hash }: StoredFile): string {
  return JSON.stringify([link, text ?? null, text === undefined && (bytes?.toString("hex") ?? hash)]);
}

export function sameFile(a?: StoredFile, b?: StoredFile): boolean {
  if (a === b || !a || !b) return a === b;
  return a.mode === b.mode && contentKey(a) === contentKey(b);
}

export function changedPaths(before: Files, after: Files): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => !sameFile(before.get(path), after.get(path))).sort();
}

export function fixtureOf({ mode, bytes, text, link }: StoredFile): Fixture | undefined {
  if (link !== undefined) return { symlink: link };
  if (!bytes) return undefined;
  if (mode === "644" && text !== undefined) return text;
  return { ...(text === undefined ? { hex: bytes.toString("hex") } : { text }), ...(mode !== "644" && { mode }) };
}

/** All that can be said of a file. A mode that came with a new plain file is the harness's choice, and is left out. */
export function matcherOf(after: StoredFile | undefined, before: StoredFile | undefined): FileMatcher {
  if (!after) return { exists: false };
  const { mode, bytes, text, link } = after;
  if (link !== undefined) return { symlink: link };
  const statesMode = mode !== "644" || (before !== undefined && before.mode !== mode);
  if (text !== undefined && !statesMode) return text;
  const content = text !== undefined ? { equals: text } : bytes ? { hex: bytes.toString("hex") } : { exists: true };
  return { ...content, ...(statesMode && { mode }) };
}
