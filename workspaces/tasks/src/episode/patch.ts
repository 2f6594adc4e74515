import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { structuredPatch } from "diff";
import type { FileState } from "standin/trace";
import type { Workspace } from "./workspace.ts";

interface Blob {
  mode: string;
  bytes: Buffer;
}

const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const BYTES_PER_LINE = 52;
/** Finding a longer diff takes quadratic time, and the file then goes whole, as a binary one does. */
const MAX_EDITS = 4000;

function blobOf({ kind, mode, target, content }: FileState): Blob | undefined {
  if (kind === "symlink") return { mode: "120000", bytes: Buffer.from(target ?? "") };
  if (content === undefined) return undefined;
  return { mode: Number.parseInt(mode, 8) & 0o100 ? "100755" : "100644", bytes: Buffer.from(content, "base64") };
}

function nameOf(side: string, path: string): string {
  if (/^[\w./@+,=-]+$/.test(path)) return side + path;
  const octal = (run: string): string =>
    [...Buffer.from(run)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return `"${side}${path.replace(/[\\"]/g, "\\$&").replace(/[^ -~]+/g, octal)}"`;
}

function objectId(blob: Blob | undefined): string {
  if (!blob) return "0".repeat(40);
  return createHash("sha1").update(`blob ${blob.bytes.length}\0`).update(blob.bytes).digest("hex");
}

function binaryLines(bytes: Buffer): string[] {
  const packed = deflateSync(bytes);
  const lines = ["GIT binary patch", `literal ${bytes.length}`];
  for (let from = 0; from < packed.length; from += BYTES_PER_LINE) {
    const piece = packed.subarray(from, from + BYTES_PER_LINE);
    const padded = Buffer.concat([piece], Math.ceil(piece.length / 4) * 4);
    let line = BASE85.charAt(9 + piece.length);
    for (let at = 0; at < padded.length; at += 4) {
      for (const power of [4, 3, 2, 1, 0])
        line += BASE85.charAt(Math.floor(padded.readUInt32BE(at) / 85 ** power) % 85);
    }
    lines.push(line);
  }
  return [...lines, ""];
}

function hunkLines(before: Buffer, after: Buffer): string[] | undefined {
  if ([before, after].some((bytes) => !isUtf8(bytes) || bytes.includes(0))) return undefined;
  const diff = structuredPatch("", "", `${before}`, `${after}`, "", "", { context: 3, maxEditLength: MAX_EDITS });
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return diff?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
}

function fileLines(path: string, before: Blob | undefined, after: Blob | undefined): string[] {
  if (before && after && (before.mode === "120000") !== (after.mode === "120000")) {
    return [...fileLines(path, before, undefined), ...fileLines(path, undefined, after)];
  }
  const [a, b] = [nameOf("a/", path), nameOf("b/", path)];
  const head = [`diff --git ${a} ${b}`];
  if (!before) head.push(`new file mode ${after?.mode}`);
  else if (!after) head.push(`deleted file mode ${before.mode}`);
  else if (before.mode !== after.mode) head.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
  if (objectId(before) === objectId(after)) return head.length > 1 ? head : [];

  head.push(`index ${objectId(before)}..${objectId(after)}${before?.mode === after?.mode ? ` ${after?.mode}` : ""}`);
  const [old, now] = [before?.bytes ?? Buffer.alloc(0), after?.bytes ?? Buffer.alloc(0)];
  const hunks = hunkLines(old, now);
  if (!hunks) return [...head, ...binaryLines(now)];
  if (hunks.length === 0) return head;
  return [...head, `--- ${before ? a : "/dev/null"}`, `+++ ${after ? b : "/dev/null"}`, ...hunks];
}

/** The workspace's start to its end, for `git apply`. `omitted` are changed files that no patch or trace can hold. */
export function patchOf({ start, end }: Workspace, includes: (path: string) => boolean): [string, omitted: string[]] {
  const omitted: string[] = [];
  const lines = [...new Set([...start.keys(), ...end.keys()])].sort().flatMap((path) => {
    const [before, after] = [start.get(path), end.get(path)];
    if (!includes(path) || JSON.stringify(before) === JSON.stringify(after)) return [];
    const [old, now] = [before && blobOf(before), after && blobOf(after)];
    if (!path.startsWith("/") && (old || !before) && (now || !after)) return fileLines(path, old, now);
    omitted.push(path);
    return [];
  });
  return [lines.map((line) => `${line}\n`).join(""), omitted];
}
