import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Screen } from "./mounts.ts";
import { isUnder, type Mounts } from "./mounts.ts";
import { PLACEHOLDER_FILE } from "./placeholder.ts";

export function isOutOfSight(path: string, screens: Screen[]): boolean {
  const holds = (entry: string): boolean => isUnder(path, entry);
  return screens.some(({ folder, shown, withheld }) =>
    shown ? isUnder(dirname(path), folder) && !shown.some(holds) : withheld.some(holds),
  );
}

export const placeholderAt = (path: string): string[] => ["--ro-bind", PLACEHOLDER_FILE, path];

export function entryArguments(path: string): string[] {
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
