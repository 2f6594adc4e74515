import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { type Fixture, type Fixtures, MAX_FIXTURE_BYTES, staysInside } from "./schema/fixture.ts";

type Detailed = Exclude<Fixture, string>;

function copyOf(path: string, from: string, options: Detailed, root: string): [string, Fixture][] {
  const real = realpathSync(from);
  if (!staysInside(relative(root, real))) throw new Error("this path leaves the cases folder");
  const stats = statSync(real);
  if (stats.isDirectory()) {
    return readdirSync(from)
      .sort()
      .flatMap((name) => copyOf(posix.join(path, name), join(from, name), options, root));
  }
  if (!stats.isFile()) throw new Error("this is neither a file nor a folder");
  if (stats.size * (options.repeat ?? 1) > MAX_FIXTURE_BYTES) throw new Error("this is over the limit of 64 MiB");
  const mode = stats.mode & 0o100 ? { mode: "755" } : {};
  return [[path, { ...mode, ...options, hex: readFileSync(real).toString("hex") }]];
}

/** Reads each `from` into the case, so that its trace stands alone. `complain` gets the fixture's path. */
export function withCopiesRead(
  fixtures: Fixtures,
  place: { file: string; root: string },
  complain: (path: string, message: string) => never,
): Fixtures {
  const entries = Object.entries(fixtures).flatMap(([path, fixture]): [string, Fixture][] => {
    if (typeof fixture === "string" || fixture.from === undefined) return [[path, fixture]];
    const { from, ...options } = fixture;
    try {
      return copyOf(path, resolve(dirname(place.file), from), options, realpathSync(place.root));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return complain(path, code === "ENOENT" ? `there is no "${from}" beside the case` : message);
    }
  });
  return Object.fromEntries(entries);
}
