import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { announceCopy } from "./copy-listener.ts";
import { inMebibytes, LIMITS, withCommas } from "./limits.ts";
import { type Fixture, type Fixtures, staysInside } from "./schema/fixture.ts";

type Detailed = Exclude<Fixture, string>;

const TOO_MUCH = "what this file copies, for all its rows and controls, is over the limit of";

interface Copied {
  files: number;
  bytes: number;
}

/** By the place that names them: every row and control of a file holds copies of its own. */
const copiedSoFar = new WeakMap<object, Copied>();

const foldersCopied = new WeakMap<object, Set<string>>();

/** The folders that were copied whole for these files. */
export function copiedFoldersOf(...owners: object[]): { copiedFolders?: string[] } {
  const copiedFolders = owners.flatMap((owner) => [...(foldersCopied.get(owner) ?? [])]);
  return copiedFolders.length > 0 ? { copiedFolders } : {};
}

function copyOf(path: string, from: string, options: Detailed, root: string, copied: Copied): [string, Fixture][] {
  const real = realpathSync(from);
  if (!staysInside(relative(root, real))) throw new Error("this path leaves the cases folder");
  const stats = statSync(real);
  if (++copied.files > LIMITS.copiedFiles) throw new Error(`${TOO_MUCH} ${withCommas(LIMITS.copiedFiles)} files`);
  if (stats.isDirectory()) {
    announceCopy(from);
    return readdirSync(from)
      .sort()
      .flatMap((name) => copyOf(posix.join(path, name), join(from, name), options, root, copied));
  }
  if (!stats.isFile()) throw new Error("this is neither a file nor a folder");
  if (stats.size * (options.repeat ?? 1) > LIMITS.contentBytes)
    throw new Error(`this is over the limit of ${inMebibytes(LIMITS.contentBytes)}`);
  copied.bytes += stats.size;
  if (copied.bytes > LIMITS.fixturesBytes) throw new Error(`${TOO_MUCH} ${inMebibytes(LIMITS.fixturesBytes)}`);
  announceCopy(from);
  const mode = stats.mode & 0o100 ? { mode: "755" } : {};
  return [[path, { ...mode, ...options, hex: readFileSync(real).toString("hex") }]];
}

/** Reads each `from` into the case, so that its trace stands alone. `complain` gets the fixture's path. */
export function withCopiesRead(
  fixtures: Fixtures,
  place: { file: string; root: string },
  complain: (path: string, message: string) => never,
  owner: object = place,
): Fixtures {
  const copied = copiedSoFar.get(place) ?? { files: 0, bytes: 0 };
  copiedSoFar.set(place, copied);
  const entries = Object.entries(fixtures).flatMap(([path, fixture]): [string, Fixture][] => {
    if (typeof fixture === "string" || fixture.from === undefined) return [[path, fixture]];
    const { from, ...options } = fixture;
    try {
      const source = resolve(dirname(place.file), from);
      if (statSync(source).isDirectory())
        foldersCopied.set(owner, new Set(foldersCopied.get(owner)).add(realpathSync(source)));
      return copyOf(path, source, options, realpathSync(place.root), copied);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return complain(path, code === "ENOENT" ? `there is no "${from}" beside the case` : message);
    }
  });
  return Object.fromEntries(entries);
}
