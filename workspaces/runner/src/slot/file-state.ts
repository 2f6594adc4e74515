import { createHash } from "node:crypto";
import * as fs from "node:fs";
import type { FileState } from "standin/trace";

export function lstatOrNothing(path: fs.PathLike): fs.Stats | undefined {
  try {
    return fs.lstatSync(path);
  } catch {
    return undefined;
  }
}

export function realPathInside(path: string, folder: string): string | undefined {
  try {
    const real = fs.realpathSync(path);
    return real.startsWith(`${folder}/`) ? real : undefined;
  } catch {
    return undefined;
  }
}

/** Reads something that a case or a harness has made unreadable. Safe only while no harness is running. */
export function withAccess<Value>(path: fs.PathLike, stats: fs.Stats, read: () => Value): Value {
  const needed = stats.isDirectory() ? 0o500 : 0o400;
  if ((stats.mode & needed) === needed) return read();
  fs.chmodSync(path, stats.mode | needed);
  try {
    return read();
  } finally {
    fs.chmodSync(path, stats.mode);
  }
}

const MAX_HASHED_BYTES = 2 ** 31;

function contentOf(path: fs.PathLike, keepBytes: number): Pick<FileState, "hash" | "content" | "size"> {
  // It may have become a link or a pipe since it was looked at.
  const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
  try {
    const { size } = fs.fstatSync(descriptor);
    if (size > MAX_HASHED_BYTES) return { size };
    const hash = createHash("sha256");
    const buffer = Buffer.allocUnsafe(size <= keepBytes ? size : 1 << 20);
    let position = 0;
    for (let length = 1; position < size && length > 0; position += length) {
      const offset = size <= keepBytes ? position : 0;
      length = fs.readSync(descriptor, buffer, offset, buffer.length - offset, position);
      hash.update(buffer.subarray(offset, offset + length));
    }
    const content = size <= keepBytes ? buffer.toString("base64", 0, position) : undefined;
    return { size: position, hash: hash.digest("hex"), content };
  } finally {
    fs.closeSync(descriptor);
  }
}

export function octal(mode: number): string {
  return (mode & 0o7777).toString(8).padStart(3, "0");
}

/** Throws if the file cannot be read. `idle` says that no harness is running. */
export function stateOf(path: fs.PathLike, stats: fs.Stats, keepBytes: number, idle: boolean): FileState {
  const mode = octal(stats.mode);
  if (stats.isSymbolicLink()) return { kind: "symlink", mode, size: 0, target: fs.readlinkSync(path) };
  if (!stats.isFile()) return { kind: stats.isDirectory() ? "directory" : "special", mode, size: 0 };
  const read = (): ReturnType<typeof contentOf> => contentOf(path, keepBytes);
  return { kind: "file", mode, ...(idle ? withAccess(path, stats, read) : read()) };
}
