import * as fs from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InvalidInput, loadAdapter } from "standin/case";
import { isUnder } from "../sandbox/mounts.ts";
import { PLACEHOLDER } from "../sandbox/placeholder.ts";
import { digestFolder, type FrozenFiles, listFiles, NEVER_FROZEN } from "./digest.ts";
import {
  FILES,
  type Frozen,
  folderIn,
  frozenStore,
  isFrozen,
  MANIFEST,
  type Manifest,
  parseManifest,
  readFrozen,
  verifyFrozen,
} from "./frozen.ts";
import { type LeftOut, pathsFor } from "./left-out.ts";
import { siblingsOf } from "./project/siblings.ts";
import { sieveFor } from "./sieve.ts";
import { sift } from "./sift.ts";
import { unfreezable } from "./unfreezable.ts";
import { removeUnused } from "./unused.ts";

type FrozenFacts = Omit<Manifest, "format" | "digest" | "frozenAt">;

/** A candidate needs no packages: what it has in node_modules are the tools of the kit. */
export const NOT_OF_A_CANDIDATE: ReadonlySet<string> = new Set([...NEVER_FROZEN, "node_modules"]);

const UNFINISHED = ".unfinished-";
const ABANDONED_AFTER_MS = 3_600_000;

/** Copies what a digest covers, and gives every file the mode `access`, with the execute bits if it had the owner's. */
export function copyFiles(source: FrozenFiles, target: string, access: number): void {
  fs.mkdirSync(target, { recursive: true });
  for (const [path, stats] of listFiles(source)) {
    const copy = join(target, relative(source.root, path));
    fs.mkdirSync(dirname(copy), { recursive: true });
    if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(path), copy);
    else {
      fs.copyFileSync(path, copy, fs.constants.COPYFILE_FICLONE);
      fs.chmodSync(copy, stats.mode & 0o100 ? access | 0o111 : access);
    }
  }
}

async function intactAt(folder: string, digest: string): Promise<Frozen | undefined> {
  try {
    const frozen = readFrozen(folder);
    await verifyFrozen(frozen);
    return frozen.manifest.digest === digest ? frozen : undefined;
  } catch {
    return undefined;
  }
}

/** A rename is refused if the place is taken, so of two that freeze the same files at once, the first stays. */
async function moveIntoPlace(made: string, folder: string, digest: string): Promise<Frozen> {
  try {
    fs.renameSync(made, folder);
  } catch (error) {
    if (!fs.existsSync(folder)) throw error;
    const twin = await intactAt(folder, digest);
    if (twin) return twin;
    fs.renameSync(folder, `${made}.changed`);
    fs.renameSync(made, folder);
  }
  return readFrozen(folder);
}

/** Undefined where all is to be copied: a frozen harness must keep its digest, and a builder has no secrets. */
function siftForFreezing(root: string, { builder, adapter }: FrozenFacts): LeftOut | undefined {
  if (builder || isFrozen(dirname(root))) return undefined;
  return sift(root, sieveFor(adapter === undefined ? undefined : loadAdapter(join(root, adapter))));
}

/** What the copy would lack, each as a sentence. */
function neededFromOutside(folder: string, adapterFile: string): string[] {
  const adapter = loadAdapter(join(folder, adapterFile));
  return (fs.existsSync(adapter.root) ? siblingsOf(adapter) : [])
    .filter((path) => !isUnder(path, folder))
    .map((path) => `it needs ${relative(folder, path)}; put its adapter at the top of the monorepo, and freeze that`);
}

/** Makes a read-only copy in the store, under its digest. It appears whole or not at all. */
export async function freezeFolder(
  given: string,
  facts: FrozenFacts,
  store = frozenStore(),
): Promise<Frozen & { heldBack: string[] }> {
  const refuse = (messages: string[]): void => {
    if (messages.length > 0) throw new InvalidInput(messages.map((message) => ({ file: resolve(given), message })));
  };
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) refuse(["there is no such folder"]);
  const root = fs.realpathSync(given);
  const sifted = siftForFreezing(root, facts);
  const leftOut: LeftOut = sifted ?? new Map();
  const passedOver = new Set([...(facts.candidate ? NOT_OF_A_CANDIDATE : NEVER_FROZEN), ...leftOut.keys()]);
  if (sifted && facts.adapter) refuse(neededFromOutside(root, facts.adapter));
  refuse(unfreezable(root, passedOver));
  fs.mkdirSync(store, { recursive: true });
  const realStore = fs.realpathSync(store);
  if (realStore === root) refuse(["a folder cannot be frozen into itself"]);
  removeUnused(store, { afterMs: ABANDONED_AFTER_MS, prefix: UNFINISHED });

  const scratch = fs.mkdtempSync(join(store, UNFINISHED));
  try {
    const made = join(scratch, "frozen");
    const files = join(made, FILES);
    const skips = (path: string): boolean =>
      path === realStore || passedOver.has(path) || passedOver.has(basename(path));
    copyFiles({ root, skips }, files, 0o444);
    // The copy is what counts: the source may have changed meanwhile.
    refuse(fs.readdirSync(files).length === 0 ? ["there are no files to freeze"] : unfreezable(files));
    for (const path of pathsFor(leftOut, "variables").filter((path) => !isUnder(path, realStore))) {
      const place = join(files, relative(root, path));
      fs.mkdirSync(dirname(place), { recursive: true });
      fs.writeFileSync(place, PLACEHOLDER);
      fs.chmodSync(place, 0o444);
    }
    const stamp = { format: 1, digest: await digestFolder(files), frozenAt: new Date().toISOString() };
    const manifest = parseManifest({ ...facts, ...(sifted && { sifted: true }), ...stamp }, root);
    fs.writeFileSync(join(made, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`, { mode: 0o444 });
    const frozen = await moveIntoPlace(made, folderIn(store, manifest.digest), manifest.digest);
    // No frozen harness has ever had its repository, so that is no news.
    return {
      ...frozen,
      heldBack: pathsFor(leftOut, "secret", "variables").filter((path) => basename(path) !== ".git"),
    };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
