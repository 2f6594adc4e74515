import { mkdirSync, readdirSync, realpathSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fixtures, milliseconds } from "standin/case";
import type { Masker } from "standin/engine";
import { fixtureFiles, type NewFile, packFolder, type Recorder, type Shell, type Slot } from "standin/runner";
import type { Workspace } from "./order.ts";

const LIMITS = { maxBytes: 128 * 1024 * 1024, maxFiles: 20_000 };

/** Standin's own folder holds traces, with all that earlier sessions saw and the hidden checks of tasks. */
export const NEVER_SEEDED = [".git", ".standin"];

export class WorkspaceTooLarge extends Error {}

/** A folder of the host, as files for a workspace. */
export function seedOf(folder: string): NewFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder`);
  const { files, skipped, exceeds } = packFolder(realpathSync(folder), { ...LIMITS, exclude: NEVER_SEEDED });
  if (exceeds) throw new Error(`${folder} is too large for a workspace: it holds more than ${exceeds}`);
  const [odd] = skipped;
  if (odd) throw new Error(`${join(folder, odd)} cannot be copied: it is not a file, or a link within its folder`);
  return files;
}

function unpack(files: NewFile[], folder: string, masker: Masker): void {
  // Links go last, so that nothing is written through one.
  for (const file of files.toSorted((a, b) => Number("symlink" in a) - Number("symlink" in b))) {
    const path = join(folder, file.path);
    mkdirSync(dirname(path), { recursive: true });
    if (file.symlink) symlinkSync(file.symlink, path);
    else {
      const mode = Number.parseInt(file.mode ?? "644", 8);
      writeFileSync(path, Buffer.from(file.content ? masker.base64(file.content) : "", "base64"), { mode, flag: "wx" });
    }
  }
}

export async function readFrom(slot: Slot, path: string): Promise<string | undefined> {
  const content = (await slot.call("observe", [path]))[path]?.content;
  return content === undefined ? undefined : Buffer.from(content, "base64").toString();
}

/** What leaves the slot this way ends up in records and frozen harnesses, so it is masked as a trace is. */
export function workspaceOf(slot: Slot, shell: Shell, record: Recorder, masker: Masker): Workspace {
  return {
    async shell(command, { timeout = "5m", record: recorded = true } = {}) {
      const result = await shell(command, { timeoutMs: milliseconds(timeout) });
      if (recorded) record({ type: "verify", command, ...result });
      return masker.strings(result);
    },
    async write(files) {
      const [issue] = fixtures.safeParse(files).error?.issues ?? [];
      if (issue) throw new Error(`${String(issue.path[0])} cannot be written: ${issue.message}`);
      await slot.call("write", fixtureFiles({ title: "", files }));
    },
    read: (path) => readFrom(slot, path).then(masker.strings),
    async copyOut(folder, exclude) {
      mkdirSync(folder, { recursive: true });
      if (readdirSync(folder).length > 0)
        throw new Error(`the workspace cannot be copied to ${folder}: it is not empty`);
      const { files, skipped, exceeds } = await slot.call("pack", { ...LIMITS, exclude });
      if (exceeds) throw new WorkspaceTooLarge(`the workspace holds more than ${exceeds}`);
      unpack(files, folder, masker);
      return skipped;
    },
  };
}
