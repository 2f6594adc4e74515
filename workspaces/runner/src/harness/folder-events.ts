import { close, readFileSync, statfsSync } from "node:fs";
import { openInotify } from "../slot/libc.ts";

/** Any write, change of mode, move, creation or removal; in a folder, and without following a link to one. */
const CHANGES = 0xfce | 0x1000000 | 0x2000000;
/** ext4, tmpfs, XFS, Btrfs and overlayfs. On a network or FUSE mount, another machine's changes cause no event. */
const LOCAL_FILE_SYSTEMS = [0xef53, 0x01021994, 0x58465342, 0x9123683e, 0x794c7630];
/** Watches are counted for the user as a whole, and a harness must not find them used up. */
const SHARE_OF_WATCHES = 1 / 32;

interface FolderWatch {
  /** Watches one folder's own entries. */
  add(folder: string): void;
  /** False once anything has happened, or may have gone unheard. */
  isQuiet(): boolean;
  close(): void;
}

function mostWatches(): number {
  try {
    return Number(readFileSync("/proc/sys/fs/inotify/max_user_watches", "utf8")) * SHARE_OF_WATCHES;
  } catch {
    return 0;
  }
}

function isLocal(path: string): boolean {
  try {
    return LOCAL_FILE_SYSTEMS.includes(statfsSync(path).type >>> 0);
  } catch {
    return false;
  }
}

/**
 * Inotify, read on demand. `fs.watch` will not do: its events come later, so it cannot say that nothing has happened.
 * Undefined where the system has no inotify to give.
 */
export function watchFolders(): FolderWatch | undefined {
  const inotify = openInotify();
  if (!inotify) return undefined;
  const buffer = Buffer.alloc(4096);
  let room = mostWatches();
  let quiet = true;
  let closed = false;
  return {
    add(folder) {
      quiet &&= room-- >= 1 && isLocal(folder) && inotify.add(folder, CHANGES) >= 0;
    },
    isQuiet() {
      quiet &&= !closed && inotify.read(buffer) <= 0;
      return quiet;
    },
    close() {
      // The kernel takes milliseconds over this.
      if (!closed) close(inotify.descriptor, () => {});
      closed = true;
    },
  };
}
