import { unusedCaptures } from "../captures.ts";
import { mainTurnsOf, stretchesOf } from "../long-forms.ts";
import type { Case } from "../parse-case.ts";
import { type Path, sourceAt, spanAt } from "../position.ts";
import type { Problem } from "../problem.ts";
import type { CaseSpec } from "../schema/case.ts";
import { alwaysTrue } from "./always-true.ts";
import { idleOrFalseGroups } from "./any-order.ts";
import { assertionsOf } from "./assertions.ts";
import { matchersOf, negativeClaims } from "./claims.ts";
import { echoedByHistory, metByFixture } from "./self-supplied.ts";

/** The checks of an optional turn are skipped when it goes unused, so they do not count. */
function checksMoreThanTurns(spec: CaseSpec): boolean {
  const runs = stretchesOf(spec);
  const turns = [...mainTurnsOf(spec).map(({ turn }) => turn), ...Object.values(spec.side ?? {}).flat()];
  return (
    Boolean(spec.invariants?.length) ||
    runs.some(({ expect, terminal }) => expect || terminal?.some((step) => step.await)) ||
    runs.some(({ prompts }) => prompts.some(({ user }) => user.length > 0)) ||
    turns.some((turn) => !turn.optional && (turn.when || [...matchersOf(turn, [])].length > 0))
  );
}

function conduct({ title: _title, tags: _tags, spec: _spec, source: _source, ...rest }: CaseSpec): object {
  return rest;
}

function* doubtsOfSession({ sessions }: Case, index: number): Generator<[Path, string]> {
  const [{ spec: own }, control] = sessions;
  const spec = sessions[index]?.spec ?? own;
  const runs = stretchesOf(spec);
  for (const run of runs) yield* alwaysTrue(run);
  yield* unusedCaptures(spec);
  if (index > 0) {
    if (Bun.deepEquals(conduct(spec), conduct(own)))
      yield [[], "this control is the same as its case, so it shows no difference"];
    if (assertionsOf(spec).length === 0) yield [[], "this control asserts nothing, so it shows no difference"];
    return;
  }
  if (!checksMoreThanTurns(spec))
    yield [
      ["title"],
      "a harness passes this case by taking its turns; add expect, or a result or request on a required turn",
    ];
  // After a compaction the history is gone, and to find a call again means something.
  if (!spec.side?.compaction) for (const run of runs) yield* echoedByHistory(run, spec);
  if (control) return;
  const [first] = runs;
  if (first && !spec.setup && !first.setup) yield* metByFixture(first, spec);
  const [negative] = negativeClaims(spec);
  if (negative) yield [negative, NEEDS_CONTROL];
}

export const NEEDS_CONTROL = "this expects something not to happen, so the case needs a control in which it does";

/** The reasons to think that a case, or one of its checks, cannot fail. Rows and controls share theirs. */
export function doubtsAbout(cases: readonly Case[]): Problem[] {
  const doubts = cases.flatMap((testCase) => {
    const ofSessions = testCase.sessions.flatMap(({ positions }, index) =>
      [...doubtsOfSession(testCase, index)].map(([path, message]) => [spanAt(positions, path), message] as const),
    );
    return [...ofSessions, ...idleOrFalseGroups(testCase)].map(
      ([span, message]): Problem => ({ ...sourceAt(testCase, span), span, message }),
    );
  });
  return [...new Map(doubts.map((doubt) => [JSON.stringify([doubt.file, doubt.span, doubt.message]), doubt])).values()];
}
