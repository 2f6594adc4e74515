import { rangesOf } from "./adapter-release.ts";
import { withExtended } from "./extend-adapter.ts";
import { type Adapter, loadAdapter } from "./load-adapter.ts";
import { parseMapping } from "./yaml/parse.ts";
import { readSource } from "./yaml/read-source.ts";

/** A release at each edge of the adapter's ranges, and the next after it. */
function edgesOf(file: string): string[] {
  const input = readSource(file);
  const ranges = rangesOf(withExtended(parseMapping(input), input)).map(([range]) => range);
  return [...ranges.join(" ").matchAll(/(\d+\.\d+\.)(\d+)/g)].flatMap(([edge, start, patch]) => [
    edge,
    `${start}${Number(patch) + 1}`,
  ]);
}

export function isBetween(version: string, oldest: string, newest: string): boolean {
  return Bun.semver.order(oldest, version) <= 0 && Bun.semver.order(version, newest) <= 0;
}

/** The packages under which a harness was published from one release to another: it may have been renamed. */
export function packagesBetween({ file }: Adapter, oldest: string, newest: string): NonNullable<Adapter["install"]>[] {
  const versions = [oldest, newest, ...edgesOf(file).filter((edge) => isBetween(edge, oldest, newest))];
  const installs = versions.flatMap((version) => loadAdapter(file, version).install ?? []);
  return [...new Map(installs.map((install) => [`${install.from} ${install.package}`, install])).values()];
}
