import { watchFolders } from "../folder-events.ts";

/** A file or folder: its path in bytes, as a name need not be UTF-8, and the name that changes go by. */
export interface Entry {
  path: Buffer;
  name: string;
}

export function entryIn(folder: Entry, child: Buffer): Entry {
  const path = Buffer.concat([folder.path, Buffer.from("/"), child]);
  return { path, name: folder.name ? `${folder.name}/${child}` : `${child}` };
}

export interface Touched {
  /** Call it before the folder is read, or while no harness is running. */
  watch(folder: Entry): void;
  /**
   * Every file that was opened or changed since watching began: one that was opened may be written through a mapping
   * at any time, with no event. Undefined if a folder changed since the last call, or events were lost.
   */
  files(): Entry[] | undefined;
  close(): void;
}

export function watchTouched(): Touched | undefined {
  const watch = watchFolders<Entry>({ opens: true });
  if (!watch) return undefined;
  const touched = new Map<string, Entry>();
  return {
    watch: (folder) => watch.add(folder.path, folder),
    files() {
      const events = watch.take();
      for (const event of events) {
        if (event.kind !== "file" || `${event.name}` === ".git") continue;
        const entry = entryIn(event.folder, event.name);
        touched.set(entry.name, entry);
      }
      return events.every(({ kind }) => kind === "file") ? [...touched.values()] : undefined;
    },
    close: watch.close,
  };
}
