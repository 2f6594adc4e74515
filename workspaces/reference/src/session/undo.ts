import { lstatSync, mkdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Backup, record, type Session } from "./session.ts";

/** Call before changing `path`. Only its first state in each prompt is kept. */
export function backUp(session: Session, path: string): void {
  const owner = session.parent ?? session;
  if (owner.checkpoints.at(-1)?.backups.some((backup) => backup.path === path)) return;
  record(owner, { type: "backup", backup: stateOf(path) });
}

export function undo(session: Session): void {
  const checkpoint = session.checkpoints.at(-1);
  if (!checkpoint) throw new Error("nothing to undo");
  for (const backup of checkpoint.backups.toReversed()) restore(backup);
  record(session, { type: "undo" });
}

function stateOf(path: string): Backup {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return { path };
  if (stats.isSymbolicLink()) return { path, link: readlinkSync(path) };
  return { path, bytes: readFileSync(path, "base64"), mode: stats.mode };
}

function restore(backup: Backup): void {
  const { path, bytes, mode, link } = backup;
  if (Bun.deepEquals(stateOf(path), backup)) return;
  mkdirSync(dirname(path), { recursive: true });
  if (bytes === undefined) rmSync(path, { force: true });
  else writeFileSync(path, Buffer.from(bytes, "base64"), { mode });
  if (link !== undefined) symlinkSync(link, path);
}
