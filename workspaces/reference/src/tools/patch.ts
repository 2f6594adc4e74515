import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Tool } from "../agent/agent.ts";
import { applyHunks, type FilePatch, parsePatch } from "../files/patch.ts";
import { BOM, readBytes, readForEditing } from "../files/read.ts";
import { removeFile, saveText } from "../files/save.ts";
import { absolutePath, realPath } from "../paths.ts";
import type { Access } from "../permissions/rules.ts";
import { object, text } from "../schema.ts";
import type { Settings } from "../settings/settings.ts";

/** Without content, the file is removed. */
type Change = { path: string; content?: string; mode?: number };

export const patch: Tool<{ patch: string }> = {
  name: "patch",
  description:
    "Change several files at once. Between the lines '*** Begin Patch' and '*** End Patch', put '*** Add File: PATH' " +
    "with +lines, '*** Delete File: PATH', or '*** Update File: PATH' with an optional '*** Move to: PATH' and hunks. " +
    "A hunk is '@@', then lines that start with a space, - or +.",
  parameters: object({ patch: text() }),
  access: (args, { settings }) =>
    filesOf(args.patch, settings).flatMap(({ action, path, moveTo }): Access[] => [
      ...(action === "Update" ? [{ kind: "read", target: path } as const] : []),
      ...(moveTo ? [path, moveTo] : [path]).map((target) => ({ kind: "write", target }) as const),
    ]),
  run(args, agent) {
    // All is worked out and checked first, so that a patch applies whole or not at all.
    const changes = filesOf(args.patch, agent.settings).flatMap(plan);
    if (new Set(changes.map(({ path }) => realPath(path))).size < changes.length) {
      throw new Error("the patch names a file twice");
    }
    for (const { path, content } of changes) requireWritable(content === undefined ? dirname(path) : path);
    for (const { path, content, mode } of changes) {
      if (content === undefined) removeFile(path, agent);
      else saveText(path, content, agent, mode);
    }
    return changes.map(({ path, content }) => `${content === undefined ? "Removed" : "Wrote"} ${path}.`).join("\n");
  },
};

function filesOf(source: string, settings: Settings): FilePatch[] {
  return parsePatch(source).map((file) => ({
    ...file,
    path: absolutePath(file.path, settings),
    moveTo: file.moveTo && absolutePath(file.moveTo, settings),
  }));
}

function plan({ action, path, moveTo, hunks }: FilePatch): Change[] {
  const created = action === "Add" ? path : moveTo;
  if (created && existsSync(created)) throw new Error(`${created} already exists`);
  if (action === "Add") return [{ path, content: applyHunks("", hunks) }];

  const mark = readBytes(path).toString("utf8", 0, 3) === BOM ? BOM : "";
  if (action === "Delete") return [{ path }];
  const content = mark + applyHunks(readForEditing(path), hunks);
  return moveTo ? [{ path: moveTo, content, mode: statSync(path).mode }, { path }] : [{ path, content }];
}

/** For a path that is yet to be made, that means the nearest folder that exists. */
function requireWritable(path: string): void {
  let existing = path;
  while (!existsSync(existing)) existing = dirname(existing);
  if (existing !== path && !statSync(existing).isDirectory()) throw new Error(`${existing} is not a directory`);
  accessSync(existing, constants.W_OK);
}
