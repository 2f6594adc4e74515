import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Folders } from "standin/trace";
import { lstatOrNothing, realPathInside } from "./file-state.ts";
import { type NewFile, SANDBOX_FOLDER } from "./protocol.ts";

/** What `git init` leaves, without the cost of running it. The identity lets a `setup` commit. */
export const FRESH_REPOSITORY = {
  HEAD: "ref: refs/heads/main\n",
  config:
    "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n" +
    "[user]\n\tname = Standin\n\temail = standin@example.invalid\n",
};

export function makeFolders(sandboxed: boolean): { folders: Folders; temporary: string } {
  const root = sandboxed ? SANDBOX_FOLDER : fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "standin-")));
  const folders = { workspace: join(root, "workspace"), home: join(root, "home"), outside: join(root, "outside") };
  const git = join(folders.workspace, ".git");
  const inGit = ["objects", "refs/heads", "refs/tags", "hooks", "info"].map((name) => join(git, name));
  for (const folder of [folders.home, folders.outside, join(root, "tmp"), ...inGit])
    fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(FRESH_REPOSITORY)) fs.writeFileSync(join(git, name), text);
  return { folders, temporary: sandboxed ? "/tmp" : join(root, "tmp") };
}

function unlock(folder: string): void {
  if (!lstatOrNothing(folder)?.isDirectory()) return;
  fs.chmodSync(folder, 0o700);
  for (const name of fs.readdirSync(folder)) unlock(join(folder, name));
}

export function removeFolders({ workspace }: Folders): void {
  const root = dirname(workspace);
  // In a sandbox the root is a mount point, and stays.
  const doomed = root === SANDBOX_FOLDER ? fs.readdirSync(root).map((name) => join(root, name)) : [root];
  for (const path of doomed) {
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

export function writeFiles(files: NewFile[], folders: Folders): void {
  const hardlinksLast = files.toSorted((a, b) => Number(Boolean(a.hardlink)) - Number(Boolean(b.hardlink)));
  for (const file of hardlinksLast) {
    const path = join(folders[file.folder], file.path);
    makeParent(path, dirname(folders.workspace));
    fs.rmSync(path, { force: true });
    if (file.symlink) fs.symlinkSync(file.symlink, path);
    else if (file.hardlink) fs.linkSync(join(folders[file.folder], file.hardlink), path);
    else if (file.content !== undefined) {
      fs.writeFileSync(path, Buffer.from(file.content, "base64"));
      fs.chmodSync(path, Number.parseInt(file.mode ?? "644", 8));
    }
  }
}
