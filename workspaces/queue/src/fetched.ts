import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, digestFolder, removeUnused } from "standin/runner";
import { unpackArchive } from "./archive.ts";
import { type Parcel, parcelField } from "./protocol.ts";

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

async function unpackVerified(archive: Buffer, digest: string, folder: string): Promise<void> {
  const partial = mkdtempSync(`${folder}.partial-`);
  try {
    unpackArchive(archive, partial);
    const found = await digestFolder(partial);
    if (found !== digest) throw new Error(`they have the digest ${found}`);
    renameSync(partial, folder);
  } catch (error) {
    // Another worker on this machine may have been first.
    if (!existsSync(folder)) throw new Error(`the files sent as ${digest} are refused: ${(error as Error).message}`);
  } finally {
    remove(partial);
  }
}

/** The folder of these files, downloaded unless an intact copy is here. Undefined if they are gone. */
export async function fetchedFolder(
  parcel: Parcel,
  download: () => Promise<Buffer | null>,
  store = cacheFolder("fetched"),
): Promise<string | undefined> {
  const { digest } = parcel;
  const [, name] = /^sha256:([0-9a-f]{64}-[0-9a-f]+)$/.exec(parcelField(parcel)) ?? [];
  if (!name) throw new Error("the job names no digest");
  const folder = join(store, name);
  if (existsSync(folder) && (await digestFolder(folder)) !== digest) remove(folder);
  if (!existsSync(folder)) {
    const archive = await download();
    if (!archive) return undefined;
    mkdirSync(store, { recursive: true });
    await unpackVerified(archive, digest, folder);
  }
  utimesSync(folder, new Date(), new Date());
  removeUnused(store);
  return folder;
}
