import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Store } from "standin/case";
import type { Folders } from "standin/trace";
import { lstatOrNothing, realPathInside } from "./file-state.ts";
import { type Ground, type NewFile, SANDBOX_FOLDER } from "./protocol.ts";

/** What `git init` leaves, without the cost of running it. The identity lets a `setup` commit. */
export const FRESH_REPOSITORY = {
  HEAD: "ref: refs/heads/main\n",
  config:
    "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n" +
    "[user]\n\tname = Standin\n\temail = standin@example.invalid\n",
};

/** A small file system in memory, which the sandbox mounts so that this folder can fill up alone. */
export function diskOf(store: Store): string {
  return `${SANDBOX_FOLDER}/${store}-disk`;
}

export const DISKS = (["workspace", "home", "temporary"] satisfies Store[]).map(diskOf);

export interface Layout {
  /** All of the session's folders are below it. */
  root: string;
  folders: Folders;
  temporary: string;
  /** What a sandboxed process is given of them. */
  mounts: string[];
  failing: Store[];
}

export function makeFolders(sandboxed: boolean, { names = {}, failing = [] }: Ground): Layout {
  const root = sandboxed ? SANDBOX_FOLDER : fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "standin-")));
  // A folder that has a name, or may fail, lies below its mount. Only there can it be removed.
  const placed = (store: Store, name?: string): { mount: string; path: string } => {
    const fails = failing.includes(store);
    const mount = fails ? join(diskOf(store), "user") : join(root, store);
    return { mount, path: resolve(mount, name ?? (fails ? store : ".")) };
  };
  const [workspace, home] = [placed("workspace", names.workspace), placed("home", names.home)];
  const ownTemporary = failing.includes("temporary") ? placed("temporary") : undefined;
  const folders = { workspace: workspace.path, home: home.path, outside: join(root, "outside") };
  const temporary = ownTemporary?.path ?? join(root, "tmp");
  const git = join(folders.workspace, ".git");
  const inGit = ["objects", "refs/heads", "refs/tags", "hooks", "info"].map((name) => join(git, name));
  for (const folder of [folders.home, folders.outside, temporary, ...inGit]) fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(FRESH_REPOSITORY)) fs.writeFileSync(join(git, name), text);
  const mounts = [workspace.mount, home.mount, folders.outside].concat(ownTemporary?.mount ?? []);
  return { root, folders, mounts, failing, temporary: sandboxed && !ownTemporary ? "/tmp" : temporary };
}

function unlock(folder: string): void {
  if (!lstatOrNothing(folder)?.isDirectory()) return;
  fs.chmodSync(folder, 0o700);
  for (const name of fs.readdirSync(folder)) unlock(join(folder, name));
}

/** A sandbox's mount points are emptied, and stay. */
function removableAt(path: string): string[] {
  if (path !== SANDBOX_FOLDER && !DISKS.includes(path)) return [path];
  return fs.readdirSync(path).flatMap((name) => removableAt(join(path, name)));
}

export function removeFolders({ root }: Layout): void {
  for (const path of removableAt(root)) {
    try {
      fs.rmSync(path, { recursive: true, force: true });
    } catch {
      unlock(path);
      fs.rmSync(path, { recursive: true, force: true });
    }
  }
}

function makeParent(path: string, session: string): void {
  const parent = dirname(path);
  if (!lstatOrNothing(parent)) {
    makeParent(parent, session);
    fs.mkdirSync(parent);
  }
  if (!realPathInside(parent, session)) throw new Error(`${path} lies behind a link that leaves the session's folders`);
}

export function writeFiles(files: NewFile[], { folders, root }: Layout): void {
  const hardlinksLast = files.toSorted((a, b) => Number(Boolean(a.hardlink)) - Number(Boolean(b.hardlink)));
  for (const file of hardlinksLast) {
    const path = join(folders[file.folder], file.path);
    makeParent(path, root);
    fs.rmSync(path, { force: true });
    if (file.symlink) fs.symlinkSync(file.symlink, path);
    else if (file.hardlink) fs.linkSync(join(folders[file.folder], file.hardlink), path);
    else if (file.content !== undefined) {
      fs.writeFileSync(path, Buffer.from(file.content, "base64"));
      fs.chmodSync(path, Number.parseInt(file.mode ?? "644", 8));
    }
  }
}
