import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InvalidInput } from "standin/case";
import { findAdapter } from "standin/engine";
import { isFrozen, NOT_OF_A_CANDIDATE, readFrozen, unfreezable, verifyFrozen } from "standin/runner";
import { freezeSeed, SEED } from "../seed.ts";

/** The folder that `seed`, a digest or a path from `base` stands for. */
export async function findStart(given: string, base = "."): Promise<string> {
  if (given === SEED) return (await freezeSeed()).folder;
  const path = resolve(base, given);
  const isDigest = !existsSync(path) && /^(sha256:)?[0-9a-f]{8,64}$/.test(given);
  const files = isDigest ? findAdapter(given).frozen?.files : undefined;
  return files ? dirname(files) : path;
}

/** The checked files of a frozen candidate, or the folder itself. */
export async function startingFiles(start: string): Promise<string> {
  if (!isFrozen(start)) {
    const isFolder = statSync(start, { throwIfNoEntry: false })?.isDirectory();
    const messages = isFolder ? unfreezable(start, NOT_OF_A_CANDIDATE) : ["there is no such folder"];
    if (messages.length > 0) throw new InvalidInput(messages.map((message) => ({ file: start, message })));
    return realpathSync(start);
  }
  const frozen = readFrozen(start);
  await verifyFrozen(frozen);
  return frozen.files;
}
