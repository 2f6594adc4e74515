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

export interface Mounts {
  readOnly: string[];
  writable?: string[];
  /** Files and folders that the harness finds empty, even where another mount holds them. What is mounted below one shows. */
  hidden?: string[];
  /** For a mounted file, the file that the harness finds in its place. */
  replaced?: Record<string, string>;
  screens?: Screen[];
}

export function isUnder(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}
