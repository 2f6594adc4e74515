import { isMapping, type Path } from "standin/case";

// A case and a plan of the fuzzer are both plain data that holds turns, so the same edits serve both.

export type Edit = (data: unknown) => unknown;
export type Place = [path: Path, value: unknown];
type Entry = [step: string | number, value: unknown];
export type Range = [start: number, end: number];

/** The keys of these mappings are the case's own names, and not keys of the format. */
const OF_NAMES = ["files", "home", "outside", "env", "web", "side", "mcp", "skills", "commands", "capture"];

export function holdsNames(path: Path): boolean {
  return OF_NAMES.includes(keyAt(path));
}

/** The key of the format at which a path ends. Empty for an index or a name. */
export function keyAt(path: Path): string {
  const last = path.at(-1);
  return typeof last === "string" && !holdsNames(path.slice(0, -1)) ? last : "";
}

export function entriesOf(value: unknown): Entry[] {
  if (Array.isArray(value)) return [...value.entries()];
  return isMapping(value) ? Object.entries(value) : [];
}

function rebuilt(like: unknown, entries: Entry[]): unknown {
  const kept = entries.filter(([, value]) => value !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(like) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}

/** Every value, the outer ones first. Those that are closed are given, but not their parts. */
export function* placesIn(value: unknown, isClosed?: (path: Path) => boolean, path: Path = []): Generator<Place> {
  yield [path, value];
  if (isClosed?.(path)) return;
  for (const [step, inner] of entriesOf(value)) yield* placesIn(inner, isClosed, [...path, step]);
}

/** Changes one value. Undefined removes it, and whatever that leaves empty. A path that leads nowhere changes nothing. */
export function at<Value>([step, ...rest]: Path, change: (value: Value) => unknown): Edit {
  return (data) => {
    if (step === undefined) return change(data as Value);
    if (typeof data !== "object" || data === null || !Object.hasOwn(data, step)) return data;
    const changed = at(rest, change)((data as Record<string, unknown>)[step]);
    return rebuilt(
      data,
      entriesOf(data).map(([own, value]) => [own, own === step ? changed : value]),
    );
  };
}

export function removal(path: Path): Edit {
  return at(path, () => undefined);
}

/** Removes many keys or items of one value at once. */
export function withoutSteps(path: Path, steps: Path): Edit {
  const gone = new Set(steps);
  return at(path, (value) =>
    rebuilt(
      value,
      entriesOf(value).filter(([step]) => !gone.has(step)),
    ),
  );
}

export function together(edits: Edit[]): Edit {
  return (data) => edits.reduce((changed, edit) => edit(changed), data);
}

/** Back to front, so that to cut one out moves none of those that are still to come. */
function rangesOf(length: number, size: number): Range[] {
  const count = Math.ceil(length / size);
  return Array.from({ length: count }, (_, index) => [Math.max(0, length - (index + 1) * size), length - index * size]);
}

/** A row of things of which any stretch may be cut out. */
export interface Row {
  length: number;
  without(range: Range): Edit;
}

/** Tries to cut out all of each row, then its halves, and so on down to the finest. `rows` sees what is left. */
export function* inHalves(rows: () => Row[], finest = 1): Generator<Edit[]> {
  for (let size = Infinity; size > finest; ) {
    const present = rows();
    const longest = present.reduce((most, { length }) => Math.max(most, length), 0);
    if (longest === 0) return;
    size = Math.min(Math.ceil(size / 2), longest);
    const step = size;
    yield present.flatMap(({ length, without }) => rangesOf(length, step).map(without));
  }
}

/** Things that are removed by name, wherever they stand. */
export function rowOf<Item>(items: Item[], without: (some: Item[]) => Edit): Row {
  return { length: items.length, without: (range) => without(items.slice(...range)) };
}

/** The places of each depth in turn, as an edit at one depth moves those below it. */
export function* byDepth(places: () => Place[], waves: (level: () => Place[]) => Iterable<Edit[]>): Generator<Edit[]> {
  for (let depth = 0; places().some(([path]) => path.length >= depth); depth++)
    yield* waves(() =>
      places()
        .filter(([path]) => path.length === depth)
        .reverse(),
    );
}
