import { readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { Settings } from "./settings/settings.ts";

const MOST_LINKS = 40;

export function absolutePath(path: string, { workspace }: Settings): string {
  return path.startsWith("~/") ? join(homedir(), path.slice(2)) : resolve(workspace, path);
}

export function isInside(path: string, folder: string): boolean {
  return relative(folder, path).split("/")[0] !== "..";
}

/** Relative inside the workspace, and absolute elsewhere. */
export function shownPath(path: string, { workspace }: Settings): string {
  return isInside(path, workspace) ? relative(workspace, path) : path;
}

/** Where an absolute path leads. Unlike `realpath`, this also answers for a file that a write has yet to create. */
export function realPath(path: string): string {
  const ahead = path.split("/");
  let reached = "/";
  let links = 0;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    const next = join(reached, name);
    const target = linkTarget(next);
    if (target === undefined) {
      reached = next;
      continue;
    }
    if (++links > MOST_LINKS) throw new Error(`too many symbolic links in ${path}`);
    reached = isAbsolute(target) ? "/" : dirname(next);
    ahead.unshift(...target.split("/"));
  }
  return reached;
}

function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}
