import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { InvalidInput, staysInside } from "standin/case";
import { z } from "zod";
import { cacheFolder } from "./cache.ts";
import { digestFolder, listFiles } from "./digest.ts";
import { unfreezable } from "./unfreezable.ts";

export const MANIFEST = "manifest.json";
export const FILES = "files";

export const manifestSchema = z.object({
  format: z.literal(1),
  digest: z.string().regex(/^sha256:[0-9a-f]{64}$/),
  name: z.string().regex(/^\w[\w.-]*$/, "a name takes letters, digits, dots, dashes and underscores"),
  frozenAt: z.string(),
  /** It is started by Standin's adapter for the development document. */
  candidate: z.literal(true).optional(),
  /** Or by this adapter, which is one of its files. */
  adapter: z.string().refine(staysInside, "the adapter must be one of the frozen files").optional(),
  /** Secrets were left out of the copy. */
  sifted: z.literal(true).optional(),
  model: z.string().optional(),
  builder: z.object({ name: z.string(), version: z.string(), digest: z.string() }).optional(),
  kit: z.string().optional(),
  suite: z.string().optional(),
  tokens: z.object({ input: z.number(), output: z.number() }).optional(),
  durationMs: z.number().optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A folder named for its digest, with the manifest and `files`. */
export interface Frozen {
  folder: string;
  files: string;
  manifest: Manifest;
}

export function frozenStore(): string {
  return cacheFolder("frozen");
}

export function folderIn(store: string, digest: string): string {
  return join(store, digest.replace(/^sha256:/, ""));
}

export function isFrozen(folder: string): boolean {
  return existsSync(join(folder, MANIFEST)) && existsSync(join(folder, FILES));
}

export function parseManifest(data: unknown, file: string): Manifest {
  const { data: manifest, error } = manifestSchema.safeParse(data);
  if (manifest) return manifest;
  throw new InvalidInput(error.issues.map(({ path, message }) => ({ file, message: `${path.join(".")}: ${message}` })));
}

/** Reads the manifest, and takes its word. */
export function readFrozen(given: string): Frozen {
  if (!isFrozen(given)) {
    throw new InvalidInput([{ file: given, message: "this is not a frozen harness; see: standin harness freeze" }]);
  }
  const folder = realpathSync(given);
  const file = join(folder, MANIFEST);
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new InvalidInput([{ file, message: (error as Error).message }]);
  }
  return { folder, files: realpathSync(join(folder, FILES)), manifest: parseManifest(data, file) };
}

/** The digest covers the owner's execute bit, and freezing makes the rest of each mode follow from it. */
function changedModes(files: string): string[] {
  // A worker's copy has no manifest, and modes of its own.
  if (!isFrozen(dirname(files))) return [];
  const cure = `if a copy lost its modes, run in that folder: find . -type f -exec chmod a=rX {} +`;
  return [...listFiles({ root: files })]
    .filter(([, stats]) => stats.isFile() && ![0o444, 0o555].includes(stats.mode & 0o7777))
    .map(([path, { mode }]) => `${relative(files, path)} has the mode ${(mode & 0o7777).toString(8)}; ${cure}`);
}

/** Throws unless `files`, whose digest is now `found`, is what was frozen and nothing more. */
export function assertAsFrozen(files: string, frozenAs: string, found: string): void {
  const rest = found === frozenAs ? changedModes(files) : [`its digest is ${found}, not ${frozenAs}`];
  const [change] = [...unfreezable(files, new Set()), ...rest];
  if (change) throw new Error(`${files} has changed since it was frozen: ${change}`);
}

export async function verifyFrozen({ files, manifest }: Frozen): Promise<void> {
  assertAsFrozen(files, manifest.digest, await digestFolder(files));
}

/** By a digest or the start of one, with or without `sha256:`. */
export function findFrozen(digest: string, stores: string[] = [frozenStore()]): Frozen | undefined {
  const start = digest.replace(/^sha256:/, "");
  const found = stores.filter(existsSync).flatMap((store) =>
    readdirSync(store)
      .filter((name) => /^[0-9a-f]{64}$/.test(name) && name.startsWith(start))
      .map((name) => ({ name, folder: join(store, name) })),
  );
  const [first] = found;
  if (!first) return undefined;
  if (found.some(({ name }) => name !== first.name)) {
    throw new InvalidInput([{ file: "", message: `several digests start with ${start}; give more of it` }]);
  }
  const frozen = readFrozen(first.folder);
  if (frozen.manifest.digest === `sha256:${first.name}`) return frozen;
  throw new InvalidInput([{ file: join(first.folder, MANIFEST), message: "its digest is not that of its folder" }]);
}
