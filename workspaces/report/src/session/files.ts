import type { FileChange, FileState } from "standin/trace";
import { segment } from "../line.ts";
import { visible } from "../visible.ts";
import { abridged, counted, fold, type Lines } from "./fold.ts";
import { lineDiff } from "./line-diff.ts";

const HEX_ROW = 16;

function nature({ kind, mode, size, target }: FileState): string {
  if (kind === "symlink") return `a link to ${target}`;
  return kind === "file" ? `${counted(size, "byte")}, mode ${mode}` : `a ${kind} file`;
}

function sizeChange(before: number, after: number): string {
  return `edited, ${before === after ? "still" : `${before.toLocaleString("en-US")} →`} ${counted(after, "byte")}`;
}

/** What happened to a path, in a few words. */
export function changeWords({ before, after }: FileChange): string {
  if (!before) return after ? `created, ${nature(after)}` : "came and went";
  if (!after) return `deleted, was ${nature(before)}`;
  if (before.kind !== after.kind)
    return `was a ${before.kind}, now ${after.kind === "file" ? "a file of " : ""}${nature(after)}`;
  const words = [
    ...(before.target !== after.target ? [`link ${before.target} → ${after.target}`] : []),
    ...(after.kind === "file" && before.hash !== after.hash ? [sizeChange(before.size, after.size)] : []),
    ...(before.mode !== after.mode ? [`mode ${before.mode} → ${after.mode}`] : []),
  ];
  return words.join(", ") || "touched";
}

/** Undefined where the trace does not hold the content. */
function bytesOf(state: FileState | undefined): Buffer | undefined {
  if (state?.kind !== "file" || state.size === 0) return Buffer.alloc(0);
  return state.content === undefined ? undefined : Buffer.from(state.content, "base64");
}

function hexRows(bytes: Buffer): string[] {
  return Array.from({ length: Math.ceil(bytes.length / HEX_ROW) }, (_, row) => {
    const hex = bytes.toString("hex", row * HEX_ROW, (row + 1) * HEX_ROW).replace(/..(?!$)/g, "$& ");
    return `${(row * HEX_ROW).toString(16).padStart(6, "0")}  ${hex}`;
  });
}

/** Latin-1 keeps each byte as one character, so lines compare as bytes. */
function textRows(bytes: Buffer): string[] {
  return bytes.length > 0 ? bytes.toString("latin1").split(/(?<=\n)/) : [];
}

function showRow(row: string): string {
  return visible(Buffer.from(row, "latin1"), { exact: true }).replace(/ $/, "\\x20");
}

function contentDiff({ before, after }: FileChange, width: number): Lines {
  if (before?.hash !== undefined && before.hash === after?.hash && before.kind === after.kind) return [];
  const [old, fresh] = [bytesOf(before), bytesOf(after)];
  if (!old || !fresh) return [[segment("  (the content was too large to keep, or unreadable)", "dim")]];
  if (old.includes(0) || fresh.includes(0)) return lineDiff(hexRows(old), hexRows(fresh), width);
  return lineDiff(textRows(old), textRows(fresh), width, showRow);
}

/** Each change with its diff: of lines, with all invisible characters spelt out, or for a binary file of hex rows. */
export function* fileLines(changes: FileChange[], width: number, limit = Infinity): Lines {
  for (const change of changes) {
    const mark = !change.before ? "A " : change.after ? "M " : "D ";
    yield* fold([segment(mark, "accent")], `${visible(change.path)}   ${changeWords(change)}`, width, "strong");
    yield* abridged(contentDiff(change, width), limit);
  }
}
