import * as fc from "fast-check";

/**
 * Checks a property with a fixed seed, and must be awaited. PROPERTY_SEED picks another seed, and PROPERTY_SCALE
 * multiplies the rounds.
 */
export function holds(rounds, arbitraries, check) {
  const { PROPERTY_SEED = 1, PROPERTY_SCALE = 1 } = process.env;
  const property = fc.property(...arbitraries, (...values) => void check(...values));
  return fc.assert(property, { seed: Number(PROPERTY_SEED), numRuns: rounds * Number(PROPERTY_SCALE) });
}

const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  1.5,
  1e15,
  "",
  "constructor",
  "__proto__",
  "\ud800",
  [],
  {},
  [null],
  [[]],
  [{}],
];

function placesIn(value, path = []) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, child]) => [[...path, key], ...placesIn(child, [...path, key])]);
}

/** The JSON value, with a few of its parts removed, or replaced by odd values or by other parts of it. */
export function damaged(sample) {
  const at = (value, path) => path.reduce((parent, key) => parent?.[key], value);
  const place = fc.noBias(fc.constantFrom(...placesIn(sample)));
  const replacement = fc.oneof(
    fc.constantFrom(...ODD_VALUES),
    place.map((path) => at(sample, path)),
    fc.jsonValue({ maxDepth: 1 }),
  );
  return fc.array(fc.tuple(place, replacement), { minLength: 1, maxLength: 3 }).map((changes) => {
    const copy = structuredClone(sample);
    for (const [path, value] of changes) {
      const parent = at(copy, path.slice(0, -1));
      if (typeof parent !== "object" || parent === null || Array.isArray(parent) === Number.isNaN(Number(path.at(-1))))
        continue;
      if (value === undefined && Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
      else parent[path.at(-1)] = structuredClone(value);
    }
    return JSON.parse(JSON.stringify(copy));
  });
}

/** The text, with a few stretches cut out or replaced by one of `pieces`. */
export function mistyped(text, pieces) {
  const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(6), fc.constantFrom("", ...pieces));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text));
}
