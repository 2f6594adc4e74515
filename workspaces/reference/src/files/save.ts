import { existsSync, mkdirSync, unlinkSync } from "node:fs";
import { dirname } from "node:path";
import type { Agent } from "../agent/agent.ts";
import { realPath } from "../paths.ts";
import { backUp } from "../session/undo.ts";
import { overwrite } from "./overwrite.ts";
import { BOM, readBytes } from "./read.ts";

/** Writes in place, which keeps the file's mode, its owner and every link to it. A byte-order mark stays too. */
export function saveText(path: string, text: string, agent: Agent, mode?: number): void {
  const target = realPath(path);
  const hadMark = existsSync(target) && readBytes(target).toString("utf8", 0, 3) === BOM;
  const bytes = Buffer.from(hadMark && !text.startsWith(BOM) ? BOM + text : text);
  mkdirSync(dirname(target), { recursive: true });
  backUp(agent.session, target);
  overwrite(target, bytes, mode);
  noteSeen(target, bytes, agent);
}

export function removeFile(path: string, agent: Agent): void {
  backUp(agent.session, path);
  unlinkSync(path);
}

export function noteSeen(path: string, bytes: Buffer, { seenFiles }: Agent): void {
  seenFiles.set(realPath(path), Bun.hash(bytes));
}

export function hasChangedUnseen(path: string, { seenFiles }: Agent): boolean {
  const seen = seenFiles.get(realPath(path));
  return seen !== undefined && existsSync(path) && seen !== Bun.hash(readBytes(path));
}
