import {
  actionsOf,
  type Case,
  type CaseSpec,
  type FileMatcher,
  flattenExpectation,
  type Path,
  runsOf,
} from "standin/case";

const POSITIVE_KEYS = ["equals", "contains", "matches", "hex", "json", "jsonLines", "symlink"];

/** Neither raw arguments nor anything that only some adapters provide. */
export function isPortable({ sessions }: Case): boolean {
  return sessions.every(({ spec }) => !spec.needs && runsOf(spec).every(({ args = [] }) => args.length === 0));
}

function isPositive(matcher: FileMatcher | undefined): boolean {
  if (typeof matcher !== "object") return matcher !== undefined;
  return matcher.exists === true || matcher.unchanged === false || POSITIVE_KEYS.some((key) => key in matcher);
}

/** It says that a call left something behind, or that its result held something. */
export function claimsEffect({ sessions }: Case): boolean {
  return sessions
    .flatMap(({ spec }) => runsOf(spec))
    .some(({ turns, expect: { files = {}, changed = [], verify } = {} }) => {
      const actions = turns.flatMap(actionsOf);
      const onFiles = verify !== undefined || changed.length > 0 || Object.values(files).some(isPositive);
      return actions.some(({ action }) => isPositive(action.result)) || (actions.length > 0 && onFiles);
    });
}

function* negativesIn(value: unknown, path: Path): Generator<Path> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    // Below these two is the harness's data, not our keys.
    if (key === "json" || key === "jsonLines") continue;
    const denies = key === "lacks" || (key === "exists" && inner === false) || (key === "unchanged" && inner === true);
    if (denies) yield [...path, key];
    else yield* negativesIn(inner, [...path, key]);
  }
}

/** The places where a case expects something not to happen. */
export function* negativeClaims(spec: CaseSpec): Generator<Path> {
  for (const { turns, expect, path } of runsOf(spec)) {
    for (const [index, turn] of turns.entries()) {
      const at = [...path, "turns", index];
      yield* negativesIn(turn.request, [...at, "request"]);
      for (const planned of actionsOf(turn))
        yield* negativesIn(planned.action.result, [...at, ...planned.path, "result"]);
    }
    yield* negativesIn(expect, [...path, "expect"]);
    for (const { requests, changed, leftovers } of flattenExpectation(expect)) {
      if (requests?.none) yield [...path, "expect", "requests", "none"];
      if (changed?.length === 0) yield [...path, "expect", "changed"];
      if (leftovers === 0) yield [...path, "expect", "leftovers"];
    }
  }
}
