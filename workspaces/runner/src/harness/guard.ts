import { lstatSync, type Stats } from "node:fs";
import { type FrozenFiles, firstChange, type Listing, listFiles, stampOf } from "./digest.ts";
import { watchFolders } from "./folder-events.ts";

/** Fewer files are walked in a millisecond or two. */
const WORTH_WATCHING = 300;
/** After this long the files are walked whatever the kernel says, and a harness that is not in use holds no watch. */
const TRUSTED_MS = 30_000;

/** Walks the files. `isQuiet` says that a second walk would find the same. */
function walkAndWatch(files: FrozenFiles): { listing: Listing; isQuiet(): boolean } {
  const watch = watchFolders();
  if (!watch) return { listing: listFiles(files), isQuiet: () => false };
  const timer = setTimeout(watch.close, TRUSTED_MS).unref();
  // No watch hears of a move above the root, or of a write through a file's other name.
  const unheard: Listing = new Map();
  const listing = listFiles(files, (folder, stats) => {
    watch.add(folder);
    if (folder === files.root || files.siblings?.includes(folder)) unheard.set(folder, stats);
  });
  for (const [path, stats] of listing) if (stats.nlink > 1 || files.siblings?.includes(path)) unheard.set(path, stats);

  const stands = ([path, stats]: [string, Stats]): boolean => {
    const now = lstatSync(path, { throwIfNoEntry: false });
    return now !== undefined && stampOf(now) === stampOf(stats);
  };
  return {
    listing,
    isQuiet() {
      if (watch.isQuiet() && unheard.entries().every(stands)) return true;
      clearTimeout(timer);
      watch.close();
      return false;
    },
  };
}

/** Returns a function that gives the first path to have changed since `listing` was made. Once found, it stays. */
export function guardFiles(files: FrozenFiles, listing: Listing): () => string | undefined {
  let changed: string | undefined;
  let last: ReturnType<typeof walkAndWatch> | undefined;
  return () => {
    if (changed !== undefined || last?.isQuiet()) return changed;
    if (listing.size >= WORTH_WATCHING) last = walkAndWatch(files);
    changed = firstChange(listing, last?.listing ?? listFiles(files));
    return changed;
  };
}
