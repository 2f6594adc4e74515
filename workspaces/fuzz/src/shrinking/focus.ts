import type { Path } from "standin/case";
import { at, type Edit, keyAt, placesIn, removal, together } from "./edits.ts";
import { withinCheck } from "./keys.ts";
import type { Failure } from "./same-failure.ts";
import type { Draft } from "./standalone.ts";

// The checks that held tie a case to turns which its failure does not need, so they go first.

const ENDINGS = ["exit", "ends"];

const leadsTo = (path: Path, inner: Path): boolean => path.every((step, index) => inner[index] === step);

/** Each turn's matchers, and each key and file under an `expect`. */
export function checksIn(data: unknown): Path[] {
  const isGroup = (path: Path): boolean =>
    keyAt(path) === "expect" || (keyAt(path.slice(0, -1)) === "expect" && ["files", "requests"].includes(keyAt(path)));
  const isSingle = (path: Path): boolean => withinCheck(path).length > 0 && !isGroup(path);
  return [...placesIn(data, isSingle)].map(([path]) => path).filter(isSingle);
}

function keeping(draft: Draft, { path: asked, first }: Failure, others: string[]): Edit {
  const needless = checksIn(draft).filter(
    (path) => path[0] !== "control" && !leadsTo(path, asked) && !others.includes(keyAt(path)),
  );
  const named = (names: string[]): string[] | undefined => (names.includes(first.check) ? [first.check] : undefined);
  return together([...needless.reverse().map(removal), at(["invariants"], named)]);
}

/** What a case expects whose point is a standing invariant, so that it is not taken for one that asserts nothing. */
function withLeastCheck(draft: Draft): Draft {
  const expecting = (run: object): object => ({ ...run, expect: { requests: { count: { min: 1 } } } });
  return at(draft.runs ? ["runs", 0] : [], expecting)(draft) as Draft;
}

/** The case with the broken check alone, or with as little beside it as will do. The best comes first. */
export function focused(draft: Draft, failure: Failure): Draft[] {
  const [alone, withEndings] = [[], ENDINGS].map((others) => keeping(draft, failure, others)(draft)) as [Draft, Draft];
  return [alone, withEndings, ...(failure.path.length > 0 ? [] : [withLeastCheck(alone)])];
}
