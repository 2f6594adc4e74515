import type { Action } from "standin/case";
import type { Shown } from "./shown.ts";

interface Known {
  /** What has been seen of it as it was at the start. Missing for a file that the session made. */
  start?: Shown;
  /** Passages that an edit found in it, and that no read showed. */
  passages: string;
  /** Once an action has changed it. */
  now?: string;
}

/** What a history tells of its files, one action after the other. */
export interface KnownFiles {
  has(path: string): boolean;
  /** As it now stands. */
  textOf(path: string): string | undefined;
  saw(path: string, shown: Shown): void;
  /** A command has made it. */
  made(path: string): void;
  /** The write or edit worked. */
  changed(action: Action): void;
  atStart(): { path: string; text: string; isWhole: boolean }[];
}

function startOf({ start, passages }: Known): string | undefined {
  if (!start) return undefined;
  const length = start.lines.keys().reduce((most, number) => Math.max(most, number), 0);
  const joined = Array.from({ length }, (_, index) => start.lines.get(index + 1) ?? "\n").join("");
  // The ends of the gaps and of a trimmed last line are guesses. Were they of another kind, an edit might even them out.
  const sure = [...start.lines].filter(([number]) => number < length);
  const isCrlf = sure.length > 0 && sure.every(([, line]) => line.endsWith("\r\n"));
  const text = isCrlf ? joined.replace(/\r?\n/g, "\r\n") : joined;
  return passages && /[^\n]$/.test(text) ? `${text}\n${passages}` : text + passages;
}

export function knownFiles(): KnownFiles {
  const files = new Map<string, Known>();
  const textOf = (path: string): string | undefined => {
    const file = files.get(path);
    return file && (file.now ?? startOf(file));
  };
  const existing = (path: string): Known => {
    const file = files.get(path) ?? { start: { lines: new Map(), isWhole: false }, passages: "" };
    files.set(path, file);
    return file;
  };
  const made = (path: string): void => {
    if (!files.has(path)) files.set(path, { passages: "" });
  };
  return {
    has: (path) => files.has(path),
    textOf,
    made,
    saw(path, shown) {
      const file = existing(path);
      if (!file.start || file.start.isWhole || file.now !== undefined) return;
      file.start = { lines: new Map([...shown.lines, ...file.start.lines]), isWhole: shown.isWhole };
    },
    changed({ write, edit, options }) {
      if (write) {
        made(write.path);
        existing(write.path).now = write.content;
      }
      if (!edit) return;
      const file = existing(edit.path);
      if (file.start && !file.start.isWhole && !textOf(edit.path)?.includes(edit.old)) {
        const passage = edit.old.endsWith("\n") ? edit.old : `${edit.old}\n`;
        file.passages += passage;
        if (file.now !== undefined) file.now += passage;
      }
      file.now = textOf(edit.path)?.[options?.everywhere ? "replaceAll" : "replace"](edit.old, () => edit.new);
    },
    atStart: () =>
      [...files].flatMap(([path, file]) => {
        const text = startOf(file);
        return text === undefined ? [] : [{ path, text, isWhole: file.start?.isWhole === true }];
      }),
  };
}
