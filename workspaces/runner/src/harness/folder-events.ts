import { close, readFileSync, statfsSync } from "node:fs";
import { openInotify } from "../slot/libc.ts";

const IN = {
  modify: 0x2,
  attributes: 0x4,
  closeWrite: 0x8,
  movedFrom: 0x40,
  movedTo: 0x80,
  create: 0x100,
  delete: 0x200,
  deleteSelf: 0x400,
  moveSelf: 0x800,
  overflow: 0x4000,
  onlyFolder: 0x1000000,
  dontFollow: 0x2000000,
  isFolder: 0x40000000,
};
const CHANGES =
  IN.modify |
  IN.attributes |
  IN.closeWrite |
  IN.movedFrom |
  IN.movedTo |
  IN.create |
  IN.delete |
  IN.deleteSelf |
  IN.moveSelf;
const HEAD_BYTES = 16;
/** ext4, tmpfs, XFS, Btrfs and overlayfs. On a network or FUSE mount, another machine's changes cause no event. */
const LOCAL_FILE_SYSTEMS = [0xef53, 0x01021994, 0x58465342, 0x9123683e, 0x794c7630];
/** Watches are counted for the user as a whole, and a harness must not find them used up. */
const SHARE_OF_WATCHES = 1 / 32;

type FolderEvent<Folder> =
  | { kind: "file"; folder: Folder; name: Buffer }
  /** A folder was made, moved, removed or given another mode. */
  | { kind: "folder" }
  /** Some events are missing, now and from here on. */
  | { kind: "lost" };

interface FolderWatch<Folder> {
  /** Watches one folder's own entries. `folder` comes back in their events. */
  add(path: string | Buffer, folder: Folder): void;
  /** What has happened since the last call. */
  take(): FolderEvent<Folder>[];
  close(): void;
}

function mostWatches(): number {
  try {
    return Number(readFileSync("/proc/sys/fs/inotify/max_user_watches", "utf8")) * SHARE_OF_WATCHES;
  } catch {
    return 0;
  }
}

function isLocal(path: string | Buffer): boolean {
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
export function watchFolders<Folder>(): FolderWatch<Folder> | undefined {
  const inotify = openInotify();
  if (!inotify) return undefined;
  const wanted = CHANGES | IN.onlyFolder | IN.dontFollow;
  const folders = new Map<number, Folder>();
  const most = mostWatches();
  const buffer = Buffer.alloc(64 * 1024);
  let lost = false;
  let closed = false;

  const eventAt = (at: number): FolderEvent<Folder>[] => {
    const [folder, mask] = [folders.get(buffer.readInt32LE(at)), buffer.readUInt32LE(at + 4)];
    const padded = buffer.subarray(at + HEAD_BYTES, at + HEAD_BYTES + buffer.readUInt32LE(at + 12));
    lost ||= Boolean(mask & IN.overflow);
    if (folder === undefined || padded.length === 0 || mask & IN.isFolder) return [{ kind: "folder" }];
    return [{ kind: "file", folder, name: Buffer.from(padded.subarray(0, padded.indexOf(0))) }];
  };

  return {
    add(path, folder) {
      const number = lost || folders.size >= most || !isLocal(path) ? -1 : inotify.add(path, wanted);
      if (number < 0) lost = true;
      else folders.set(number, folder);
    },
    take() {
      const events: FolderEvent<Folder>[] = [];
      for (let length = 1; !lost && length > 0; ) {
        length = inotify.read(buffer);
        for (let at = 0; at < length; at += HEAD_BYTES + buffer.readUInt32LE(at + 12)) events.push(...eventAt(at));
        // A buffer with room to spare took all there was, and a busy harness would keep the next read from ending.
        if (length < buffer.length / 2) break;
      }
      return lost ? [{ kind: "lost" }] : events;
    },
    close() {
      // The kernel takes milliseconds over this.
      if (!closed) close(inotify.descriptor, () => {});
      closed = lost = true;
    },
  };
}
