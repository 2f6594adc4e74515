import { createHash } from "node:crypto";
import { createReadStream, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join, relative } from "node:path";
import { PLACEHOLDER } from "../sandbox/placeholder.ts";

export const NEVER_FROZEN = new Set([".git", ".standin"]);

const PLACEHOLDER_HASH = createHash("sha256").update(PLACEHOLDER).digest("hex");

export interface FrozenFiles {
  root: string;
  /** Files and folders outside the root that belong to it. */
  siblings?: string[];
  skips?: (path: string, stats: Stats) => boolean;
}

/** Each file's and link's `lstat`, by path, in a fixed order. */
export type Listing = Map<string, Stats>;

/** `beforeReading` is told of each folder. */
export function listFiles(
  { root, siblings = [], skips }: FrozenFiles,
  beforeReading?: (folder: string, stats: Stats) => void,
): Listing {
  const listing: Listing = new Map();
  const tops = [root, ...siblings];
  const visit = (path: string): void => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || (!tops.includes(path) && skips?.(path, stats))) return;
    if (stats.isFile() || stats.isSymbolicLink()) listing.set(path, stats);
    if (!stats.isDirectory()) return;
    beforeReading?.(path, stats);
    for (const name of readdirSync(path).sort()) if (!NEVER_FROZEN.has(name)) visit(join(path, name));
  };
  for (const top of tops) visit(top);
  return listing;
}

/** The change time is left out: a package manager that hard-links a file elsewhere moves it. */
export function stampOf({ size, mtimeMs, mode, ino }: Stats): string {
  return `${size} ${mtimeMs} ${mode} ${ino}`;
}

/** The first path that was added, removed or touched. */
export function firstChange(before: Listing, after: Listing): string | undefined {
  for (const [path, stats] of after) {
    const earlier = before.get(path);
    if (!earlier || stampOf(earlier) !== stampOf(stats)) return path;
  }
  return before.keys().find((path) => !after.has(path));
}

async function hashOf(path: string, { size }: Stats): Promise<string> {
  const hash = createHash("sha256");
  if (size < 1 << 20) hash.update(readFileSync(path));
  else for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}

/** Covers paths, bytes, execute bits and links. Other mode bits differ with the umask of whoever made the copy. */
export async function digestOf(root: string, listing: Listing): Promise<string> {
  const digest = createHash("sha256");
  for (const [path, stats] of listing) {
    const entry = stats.isSymbolicLink()
      ? ["link", readlinkSync(path)]
      : [stats.mode & 0o100 ? "program" : "file", await hashOf(path, stats)];
    if (entry[0] === "file" && entry[1] === PLACEHOLDER_HASH) continue;
    digest.update(`${JSON.stringify([relative(root, path), ...entry])}\n`);
  }
  return `sha256:${digest.digest("hex")}`;
}

export function digestFolder(root: string): Promise<string> {
  return digestOf(root, listFiles({ root }));
}
