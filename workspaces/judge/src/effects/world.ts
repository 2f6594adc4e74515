import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { type Action, outlineOf } from "standin/case";
import { type FileCommand, fileCommandsOf } from "./commands.ts";

// A pure model of a workspace. Bytes are held one to a character, so that text methods leave every byte alone.

export interface ModelledFile {
  bytes: string;
  /** Missing for a new file, whose mode is the harness's to choose. */
  mode?: string;
  target?: string;
  /** The harness has read or written it, and nothing has changed it since. */
  seen?: boolean;
  /** It was edited unread, so the harness knows only a part of it, and may refuse to overwrite the rest. */
  partly?: true;
}

export type World = Readonly<Record<string, ModelledFile | undefined>>;

const SURELY_READ_WHOLE = 2000;
const BOM = "\xef\xbb\xbf";

function bytesOf(text: string): string {
  return Buffer.from(text).toString("latin1");
}

function withCrlf(bytes: string): string {
  return bytes.replace(/\r?\n/g, "\r\n");
}

export function resolved(world: World, path: string, hops = 8): string {
  const target = world[path]?.target;
  return target === undefined || hops === 0 ? path : resolved(world, posix.join(posix.dirname(path), target), hops - 1);
}

function withBytes(world: World, path: string, bytes: string, seen: boolean, partly?: true): World {
  const real = resolved(world, path);
  // A harness may keep track of a file by the path that it was given.
  return { ...world, [real]: { mode: world[real]?.mode, bytes, seen: seen && real === path, partly } };
}

function isPlainText(bytes: string): boolean {
  return (
    bytes.endsWith("\n") && !/[\r\0]/.test(bytes) && !bytes.startsWith(BOM) && isUtf8(Buffer.from(bytes, "latin1"))
  );
}

/** Every harness must be able to change this file: many refuse one that they have not read, or find odd. */
function isOrdinary(file: ModelledFile | undefined): boolean {
  return (
    file?.seen === true &&
    file.target === undefined &&
    file.bytes.length <= SURELY_READ_WHOLE &&
    isPlainText(file.bytes)
  );
}

function afterCommand(world: World, command: FileCommand): World {
  const real = resolved(world, command.path);
  const file = world[real];
  switch (command.does) {
    case "append":
      return withBytes(world, real, `${file?.bytes ?? ""}${command.line}\n`, false);
    case "replace":
      return withBytes(world, real, `${command.line}\n`, false);
    case "touch":
      return withBytes(world, real, file?.bytes ?? "", false);
    case "remove":
      return { ...world, [command.path]: undefined };
    case "chmod":
      return file ? { ...world, [real]: { ...file, mode: command.mode, seen: false } } : world;
    case "copy": {
      const source = world[resolved(world, command.from)];
      // cp refuses to write through a link that leads nowhere.
      const dangling = real !== command.path && !file;
      return source && source !== file && !dangling ? withBytes(world, real, source.bytes, false) : world;
    }
  }
}

interface Outcomes {
  /** Each way in which the call may apply. */
  applied: World[];
  /** It may be refused even if it arrived soundly. */
  refusable: boolean;
}

function writeOutcomes(world: World, { path, content }: NonNullable<Action["write"]>): Outcomes {
  const bytes = bytesOf(content);
  const old = world[resolved(world, path)]?.bytes ?? "";
  const endings = old.includes("\r\n") ? [bytes, withCrlf(bytes)] : [bytes];
  const forms = old.startsWith(BOM) ? [...endings, ...endings.map((form) => BOM + form)] : endings;
  // A harness that remembers a file may take its removal for a change behind its back.
  const ordinary = path in world ? isOrdinary(world[path]) && !world[path]?.partly : !path.includes("/");
  return { applied: forms.map((form) => withBytes(world, path, form, true)), refusable: !ordinary || old === bytes };
}

function editOutcomes(world: World, edit: NonNullable<Action["edit"]>): Outcomes {
  const { path } = edit;
  const text = world[resolved(world, path)]?.bytes ?? "";
  const [old, replacement] = [bytesOf(edit.old), bytesOf(edit.new)];
  const spellings = (bytes: string): string[] => (text.includes("\r\n") ? [bytes, withCrlf(bytes)] : [bytes]);
  const isAllCrlf = text.includes("\n") && text === withCrlf(text);
  const puts = isAllCrlf ? [withCrlf(replacement)] : spellings(replacement);
  const forms = spellings(old)
    .filter((found) => text.includes(found))
    .flatMap((found) => puts.flatMap((put) => [text.replace(found, () => put), text.split(found).join(put)]));
  const ordinary = isOrdinary(world[path]) && text.split(old).length === 2 && old !== replacement;
  const partly = world[path]?.seen ? world[path].partly : true;
  return { applied: forms.map((form) => withBytes(world, path, form, true, partly)), refusable: !ordinary };
}

export function outcomesOf(world: World, { read, write, edit, shell }: Action): Outcomes {
  if (write) return writeOutcomes(world, write);
  if (edit) return editOutcomes(world, edit);
  if (shell) return { applied: [(fileCommandsOf(shell) ?? []).reduce(afterCommand, world)], refusable: false };
  const file = read === undefined ? undefined : world[read];
  return {
    applied: [read && file ? { ...world, [read]: { ...file, seen: true, partly: undefined } } : world],
    refusable: false,
  };
}

/** An edit that reads a file before a removal and writes it afterwards makes a new, plain file. */
export function remadeBy(world: World, actions: Action[]): World[] {
  const removed = actions
    .flatMap(({ shell }) => fileCommandsOf(shell ?? "") ?? [])
    .flatMap(({ does, path }) => (does === "remove" ? path : []));
  return actions.flatMap(({ edit }) => {
    if (!edit) return [];
    const real = resolved(world, edit.path);
    const bytes = world[real]?.bytes;
    const lost = [...new Set([edit.path, real])].filter((path) => removed.includes(path));
    return bytes === undefined ? [] : lost.map((path) => ({ ...world, [path]: { bytes } }));
  });
}

/** After a summary, and in another prompt or agent, a harness may want each file read again. */
export function forgotten(world: World): World {
  return Object.fromEntries(Object.entries(world).map(([path, file]) => [path, file && { ...file, seen: false }]));
}

/** The files that an action looks at or changes, with links followed. */
export function pathsOf(world: World, { read, write, edit, shell }: Action): string[] {
  const ofShell = (fileCommandsOf(shell ?? "") ?? []).flatMap((command) =>
    command.does === "copy" ? [command.path, command.from] : [command.path],
  );
  const named = [read, write?.path, edit?.path, ...ofShell].filter((path) => path !== undefined);
  return [...new Set(named.flatMap((path) => [path, resolved(world, path)]))];
}

/** Whether the model knows what an action does. */
export function isModelled(action: Action): boolean {
  const { read, write, edit, shell, tool, mcp, delegate, options } = action;
  if (options) return false;
  // The calls of a sub-agent count by themselves.
  if (mcp ?? delegate) return true;
  if (shell !== undefined) return fileCommandsOf(shell) !== undefined;
  const path = read ?? write?.path ?? edit?.path;
  if (path === undefined) return tool !== undefined || outlineOf(action).access === "search";
  return edit?.old !== "" && /^(\w+\/)?\w[\p{L}\w .-]*$/u.test(path);
}
