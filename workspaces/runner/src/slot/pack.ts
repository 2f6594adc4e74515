import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { realPathInside, withAccess } from "./file-state.ts";
import type { Packed, PackOrder } from "./protocol.ts";

/**
 * Reads a folder that nothing is changing. It follows no link. One that leads to a place inside the folder is kept,
 * rewritten to go straight there, so that it leads to the same place wherever the copy is put.
 */
export function packFolder(root: string, { exclude, maxBytes, maxFiles }: PackOrder): Packed {
  const packed: Packed = { files: [], skipped: [], bytes: 0 };

  const take = (path: string, stats: fs.Stats): void => {
    const file = { folder: "workspace" as const, path: relative(root, path) };
    const target = stats.isSymbolicLink() ? realPathInside(path, root) : undefined;
    if (stats.isFile()) packed.bytes += stats.size;
    if (packed.bytes > maxBytes) packed.exceeds = `${maxBytes} bytes`;
    else if (packed.files.length + packed.skipped.length >= maxFiles) packed.exceeds = `${maxFiles} files`;
    else if (target) packed.files.push({ ...file, symlink: relative(dirname(path), target) || "." });
    else if (stats.isFile()) {
      const content = withAccess(path, stats, () => fs.readFileSync(path, "base64"));
      packed.files.push({ ...file, content, mode: stats.mode & 0o100 ? "755" : "644" });
    } else packed.skipped.push(file.path);
  };

  const walk = (folder: string): void => {
    for (const name of fs.readdirSync(folder).sort()) {
      if (packed.exceeds || exclude.includes(name)) continue;
      const path = join(folder, name);
      // A name that is not UTF-8 is not found again under its decoded spelling.
      const stats = fs.lstatSync(path, { throwIfNoEntry: false });
      if (!stats) packed.skipped.push(relative(root, path));
      else if (stats.isDirectory()) withAccess(path, stats, () => walk(path));
      else take(path, stats);
    }
  };

  withAccess(root, fs.lstatSync(root), () => walk(root));
  return packed.exceeds ? { ...packed, files: [] } : packed;
}

/** A workspace that the harness has removed, or replaced with a link, holds nothing. */
export function packWorkspace(workspace: string, order: PackOrder): Packed {
  const isPlain = fs.lstatSync(workspace, { throwIfNoEntry: false })?.isDirectory();
  return isPlain ? packFolder(workspace, order) : { files: [], skipped: ["."], bytes: 0 };
}
