import { chmodSync, mkdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Harness, PLACEHOLDER } from "standin/runner";
import { z } from "zod";
import { packed, unpacked } from "./protocol.ts";

/** In Base64 this stays well under the 512 MB that Redis allows a value. */
const MOST_BYTES = 256 * 1024 ** 2;
/** `.git` and `.standin` are outside the digest, so nothing could vouch for what they held. */
const FORBIDDEN_NAMES = new Set(["", ".", "..", ".git", ".standin"]);

const path = z.string().refine((text) => text.split("/").every((name) => !FORBIDDEN_NAMES.has(name)));
/** `content` is the Base64 of a file, or the target of a link, which has no mode. */
const entries = z.array(z.object({ path, mode: z.int().min(0).max(0o777).optional(), content: z.string() }));

type Files = Pick<Harness, "listing" | "placeholders">;
type Entry = z.infer<typeof entries>[number];

/** What a copy has besides what its digest covers. */
export function layoutOf(root: string, { listing, placeholders }: Files): string {
  const modes = [...listing.values()].map(({ mode }) => mode);
  return Bun.SHA256.hash(JSON.stringify([modes, placeholders.map((file) => relative(root, file))]), "hex").slice(0, 16);
}

export function archiveOf(root: string, { listing, placeholders }: Files): Buffer {
  if (listing.values().reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new Error(
      `${root} holds over 256 MiB, which is too much to send to workers; give the adapter a smaller root`,
    );
  const files = [...listing].map(([file, stats]): Entry => {
    const path = relative(root, file);
    if (stats.isSymbolicLink()) return { path, content: readlinkSync(file) };
    // The worker will own its copy, and must be able to read it.
    return { path, mode: (stats.mode & 0o777) | 0o400, content: readFileSync(file, "base64") };
  });
  const content = PLACEHOLDER.toString("base64");
  return packed([
    ...files,
    ...placeholders.map((file): Entry => ({ path: relative(root, file), mode: 0o644, content })),
  ]);
}

/** Into an empty folder. All folders are made before any link, and nothing is overwritten, so no write follows a link. */
export function unpackArchive(archive: Buffer, folder: string): void {
  const parsed = entries.safeParse(unpacked(archive));
  if (!parsed.success) throw new Error("it is no archive of files inside one folder");
  for (const { path } of parsed.data) mkdirSync(dirname(join(folder, path)), { recursive: true });
  for (const { path, mode, content } of parsed.data) {
    const file = join(folder, path);
    if (mode === undefined) symlinkSync(content, file);
    else {
      writeFileSync(file, content, { encoding: "base64", flag: "wx", mode });
      // The umask has had its say in that.
      chmodSync(file, mode);
    }
  }
}
