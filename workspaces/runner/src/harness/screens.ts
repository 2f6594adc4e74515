import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isUnder, type Mounts } from "../sandbox.ts";
import { type LeftOut, pathsFor } from "./left-out.ts";
import { PLACEHOLDER_FILE } from "./placeholder.ts";
import { entriesOf } from "./sift.ts";

/**
 * A mounted folder that is put together anew from some of its entries. Covering the others would not do: a cover
 * falls off when an editor replaces its file, and cannot be laid on a file that has gone or is yet to come.
 */
export interface Screen {
  folder: string;
  /** Missing where there are too many to mount one by one. Then what is `withheld` is covered after all. */
  shown?: string[];
  withheld: string[];
  placeholders: string[];
}

/** Each takes three of the 9000 arguments that bubblewrap allows, and a moment at the start of every process. */
const MOST_ENTRIES = 600;

/** The outer ones first. A root is always screened, as `.standin` or `.env` may appear in it later. */
export function screensFor(leftOut: LeftOut, roots: string[]): Screen[] {
  const byFolder = Map.groupBy(pathsFor(leftOut, "secret", "variables", "stray"), dirname);
  let room = MOST_ENTRIES;
  return [...new Set([...roots, ...byFolder.keys()])]
    .sort((a, b) => a.length - b.length)
    .map((folder) => {
      const withheld = byFolder.get(folder) ?? [];
      const others = entriesOf(folder).map(({ name }) => join(folder, name));
      const shown = others.filter((path) => !withheld.includes(path));
      const fits = shown.length <= room;
      if (fits) room -= shown.length;
      const placeholders = withheld.filter((path) => leftOut.get(path) === "variables");
      return { folder, shown: fits ? shown : undefined, withheld, placeholders };
    });
}

export function isOutOfSight(path: string, screens: Screen[]): boolean {
  const holds = (entry: string): boolean => isUnder(path, entry);
  return screens.some(({ folder, shown, withheld }) =>
    shown ? isUnder(dirname(path), folder) && !shown.some(holds) : withheld.some(holds),
  );
}

const placeholderAt = (path: string): string[] => ["--ro-bind", PLACEHOLDER_FILE, path];

function entryArguments(path: string): string[] {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? ["--symlink", readlinkSync(path), path] : ["--ro-bind-try", path, path];
}

/** For the outer sandbox, after its mounts. The inner one takes its mounts from there, screens and all. */
export function screenArguments(mounts: Mounts): string[] {
  const { readOnly, writable = [], hidden = [], screens = [] } = mounts;
  const emptied: string[] = [];
  const empty = (folder: string): string[] => (emptied.push(folder) ? ["--tmpfs", folder] : []);
  const cover = (path: string): string[] => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return !stats || stats.isSymbolicLink() ? [] : stats.isDirectory() ? empty(path) : placeholderAt(path);
  };
  const screening = screens
    .filter(({ folder }) => existsSync(folder))
    .flatMap(({ folder, shown, withheld, placeholders }) =>
      shown
        ? [...empty(folder), ...shown.flatMap(entryArguments), ...placeholders.flatMap(placeholderAt)]
        : withheld.flatMap(cover),
    );
  const lost = (paths: string[]): string[] => paths.filter((path) => existsSync(path) && isOutOfSight(path, screens));
  // What the inner sandbox covers needs a place to lie on, and what is mounted by name must not go with its folder.
  const places = lost(hidden.filter(existsSync).map((path) => realpathSync(path)));
  const needed = lost([...new Set(readOnly)]);
  return [
    ...screening,
    ...places.flatMap((path) => (statSync(path).isDirectory() ? ["--dir", path] : placeholderAt(path))),
    ...needed
      .filter((path) => !needed.some((other) => other !== path && isUnder(path, other)))
      .flatMap((path) => ["--ro-bind", path, path]),
    ...writable.flatMap((path) => ["--bind", path, path]),
    ...emptied.flatMap((folder) => ["--remount-ro", folder]),
  ];
}
