import { mkdirSync, readFileSync, readlinkSync, type Stats, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { z } from "zod";
import { packed, unpacked } from "./protocol.ts";

/** In Base64 this stays well under the 512 MB that Redis allows a value. */
const MOST_BYTES = 256 * 1024 ** 2;
/** `.git` and `.standin` are outside the digest, so nothing could vouch for what they held. */
const FORBIDDEN_NAMES = new Set(["", ".", "..", ".git", ".standin"]);

const path = z.string().refine((text) => text.split("/").every((name) => !FORBIDDEN_NAMES.has(name)));
/** `content` is a link's target, or else Base64. */
const entries = z.array(z.object({ path, kind: z.enum(["file", "program", "link"]), content: z.string() }));

type Entry = z.infer<typeof entries>[number];

/** Exactly what a digest covers: paths, bytes, execute bits and links. */
export function archiveOf(root: string, listing: ReadonlyMap<string, Stats>): Buffer {
  if (listing.values().reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new Error(
      `${root} holds over 256 MiB, which is too much to send to workers; give the adapter a smaller root`,
    );
  return packed(
    [...listing].map(([file, stats]): Entry => {
      const path = relative(root, file);
      if (stats.isSymbolicLink()) return { path, kind: "link", content: readlinkSync(file) };
      return { path, kind: stats.mode & 0o100 ? "program" : "file", content: readFileSync(file, "base64") };
    }),
  );
}

/** Into an empty folder. All folders are made before any link, and nothing is overwritten, so no write follows a link. */
export function unpackArchive(archive: Buffer, folder: string): void {
  const parsed = entries.safeParse(unpacked(archive));
  if (!parsed.success) throw new Error("it is no archive of files inside one folder");
  for (const { path } of parsed.data) mkdirSync(dirname(join(folder, path)), { recursive: true });
  for (const { path, kind, content } of parsed.data) {
    const file = join(folder, path);
    if (kind === "link") symlinkSync(content, file);
    else writeFileSync(file, content, { encoding: "base64", flag: "wx", mode: kind === "program" ? 0o755 : 0o644 });
  }
}
