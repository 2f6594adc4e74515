import { actionsOf, type PlannedRun, placedTurns, stretchesOf } from "../long-forms.ts";
import type { Path } from "../position.ts";
import type { CaseSpec } from "../schema/case.ts";
import type { Turn } from "../schema/turn.ts";

/** A turn's own matchers. */
export function* matchersOf(turn: Turn, path: Path): Generator<[unknown, Path]> {
  if (turn.request) yield [turn.request, [...path, "request"]];
  for (const { action, path: inner } of actionsOf(turn))
    if (action.result !== undefined) yield [action.result, [...path, ...inner, "result"]];
}

function* keysIn(value: unknown, path: Path): Generator<[key: string, value: unknown, path: Path]> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    // Below these two are the names of files and of kinds, not our keys.
    const isName = ["files", "side"].includes(String(path.at(-1)));
    if (!isName) yield [key, inner, [...path, key]];
    // And below these two is the harness's data.
    if (isName || (key !== "json" && key !== "jsonLines")) yield* keysIn(inner, [...path, key]);
  }
}

/** Every key, at any depth, of what a run asserts. */
export function* assertedKeys({
  turns,
  expect,
  path,
}: PlannedRun): Generator<[key: string, value: unknown, path: Path]> {
  for (const placed of placedTurns(turns, [...path, "turns"]))
    for (const [matcher, at] of matchersOf(placed.turn, placed.path)) yield* keysIn(matcher, at);
  yield* keysIn(expect, [...path, "expect"]);
}

function denies(key: string, value: unknown): boolean {
  if (key === "changed") return Array.isArray(value) && value.length === 0;
  return (
    key === "lacks" ||
    key === "none" ||
    { exists: false, unchanged: true, leftovers: 0, images: 0, reasoning: "none" }[key] === value
  );
}

/** The places where a case expects something not to happen. */
export function* negativeClaims(spec: CaseSpec): Generator<Path> {
  for (const run of stretchesOf(spec))
    for (const [key, value, path] of assertedKeys(run)) if (denies(key, value)) yield path;
}
