import { laidOver } from "./extend-adapter.ts";
import { type Mapping, type Tree, treeAt, without } from "./yaml/tree.ts";

function holding(key: string, value: Tree): Mapping {
  return { kind: "mapping", span: value.span, entries: new Map([[key, { keySpan: value.span, value }]]) };
}

/** What the adapter says differs, for each range of versions. */
export function rangesOf(adapter: Mapping): [range: string, differences: Mapping][] {
  const releases = treeAt(adapter, ["releases"]);
  const entries = releases?.kind === "mapping" ? [...releases.entries] : [];
  return entries.flatMap(([range, { value }]) => (value.kind === "mapping" ? [[range, value]] : []));
}

/** The adapter as it is for one release of its package. */
export function atRelease(adapter: Mapping, version: string, isPinned: boolean): Mapping {
  // A bridge brings its own release of the harness, which would be judged in this one's name.
  const start = !isPinned && treeAt(adapter, ["acp", "install"]) ? without(adapter, "acp") : adapter;
  // Ranges leave pre-releases out, but one is laid out like the release that it leads to.
  const [release = version] = version.split(/[-+]/);
  const scalar: Tree = { kind: "scalar", value: version, typed: version, span: adapter.span };
  return [
    ...rangesOf(adapter).flatMap(([range, differences]) => (Bun.semver.satisfies(release, range) ? differences : [])),
    holding("install", holding("version", scalar)),
  ].reduce((tree, differences) => laidOver(tree, differences), isPinned ? start : without(start, "version"));
}
