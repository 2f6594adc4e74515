import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { spawnSync } from "cross-spawn";

/** The folder may be someone else's, so its repository gets no say in what is run. */
const SETTINGS = ["-c", "core.fsmonitor=false", "-c", "safe.directory=*"];
const LIST = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];

function git(cwd: string, args: string[]): string[] | undefined {
  // In a hook, git's own variables name another repository.
  const { PATH, HOME, XDG_CONFIG_HOME } = process.env;
  const env = { PATH, HOME, XDG_CONFIG_HOME };
  const { status, stdout } = spawnSync("git", [...SETTINGS, ...args], { cwd, env, maxBuffer: 1 << 28 });
  return status === 0 ? String(stdout).split("\0").filter(Boolean) : undefined;
}

function byOwnRules(folder: string): string[] | undefined {
  if (!existsSync(join(folder, ".gitignore"))) return [];
  const empty = mkdtempSync(join(tmpdir(), "standin-git-"));
  try {
    git(empty, ["init", "--bare", "--template="]);
    return git(folder, [`--git-dir=${empty}`, "--work-tree=.", ...LIST]);
  } finally {
    rmSync(empty, { recursive: true, force: true });
  }
}

export function trackedIn(folder: string): string[] {
  return (git(folder, ["ls-files", "-z"]) ?? []).map((path) => resolve(folder, path));
}

/**
 * The outermost paths that git ignores in a folder. One that is in no repository, or is ignored as a whole, goes by
 * its own `.gitignore`. `isUnsure` says that more may be ignored than is listed.
 */
export function ignoredIn(folder: string): { paths: string[]; isUnsure: boolean } {
  const inRepository = git(folder, ["check-ignore", "--quiet", "."]) ? "ignored" : git(folder, LIST);
  const paths = Array.isArray(inRepository) ? inRepository : byOwnRules(folder);
  return { paths: (paths ?? []).map((path) => resolve(folder, path)), isUnsure: !paths || inRepository === "ignored" };
}
