import { ACTIONS, isMapping, type Path, type Turn } from "standin/case";
import {
  byDepth,
  type Edit,
  entriesOf,
  holdsNames,
  inHalves,
  keyAt,
  type Place,
  placesIn,
  removal,
  rowOf,
  withoutSteps,
} from "./edits.ts";
import { stretchListsIn, turnListsIn } from "./turns.ts";

// Edits that leave out a key, a fixture, a setting or any other part, whatever the format may come to hold.

/** These cost nothing, and say what the case is about. */
const LABELS = ["title", "spec", "source", "tags", "level"];
/** Without these, a case would ask more of a harness than its author did. */
const ALLOWANCES = ["needs", "waive", "timeout", "optionalSettings", "origin"];
/** Nor does a part of these ask less than the whole. */
const WHOLES = ["any", "none", "when", "exit", "ends", "changed", "json", "jsonLines", "running", "interruption"];
const CHECKS = ["expect", "result", "request"];

function isCheck(path: Path): boolean {
  return CHECKS.includes(keyAt(path)) && !["when", "await"].includes(keyAt(path.slice(0, -1)));
}

/** The part of a path from the check on in which it lies. Empty if it lies in none. */
export function withinCheck(path: Path): Path {
  const start = path.findIndex((_, index) => isCheck(path.slice(0, index + 1)));
  return start < 0 ? [] : path.slice(start);
}

export function isKept(path: Path): boolean {
  return path.length === 1 && [...LABELS, ...ALLOWANCES].includes(keyAt(path));
}

function mayGo(path: Path, owner: unknown): boolean {
  const key = keyAt(path);
  // A turn without its call is an answer, which would end the run.
  if (Object.hasOwn(ACTIONS, key) || key === "calls")
    return Boolean((owner as Turn).fault) || keyAt(path.slice(0, -1)) === "settings";
  return !isKept(path) && !["turns", "runs", "optional"].includes(key);
}

export function* fewerKeys(current: () => unknown): Generator<Edit[]> {
  const holders = (): Place[] => {
    const data = current();
    const scripts = new Set([...turnListsIn(data), ...stretchListsIn(data)].map(([, list]) => list));
    const isClosed = (path: Path): boolean => isKept(path) || WHOLES.includes(keyAt(path));
    return [...placesIn(data, isClosed)].filter(
      ([path, value]) => !isClosed(path) && (isMapping(value) || (Array.isArray(value) && !scripts.has(value))),
    );
  };
  const isRow = ([path, value]: Place): boolean => Array.isArray(value) || holdsNames(path);
  const stepsOf = (value: unknown): (string | number)[] => entriesOf(value).map(([step]) => step);

  yield* byDepth(holders, function* (level) {
    yield* inHalves(() =>
      level()
        .filter(isRow)
        .map(([path, value]) => rowOf(stepsOf(value), (steps) => withoutSteps(path, steps))),
    );
    yield level()
      .filter((place) => !isRow(place))
      .flatMap(([path, value]) =>
        stepsOf(value).flatMap((key) => (mayGo([...path, key], value) ? [[...path, key]] : [])),
      )
      .map(removal);
  });
}
