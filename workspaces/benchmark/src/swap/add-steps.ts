import { type CaseSession, DEFAULT_TIMEOUT, milliseconds, runsOf } from "standin/case";
import { inPlace, type PlacedTurn, rewriteTurns } from "./rewrite-turns.ts";

const MS_FOR_A_STEP = 2000;

/** Each differs from the last in its arguments and its result, so that a harness has no loop to stop. */
function idleCommand(step: number): string {
  return `echo waypoint-${step}`;
}

/** Puts harmless steps before the first run's turns, until that run has `steps` of them. */
export function withSteps(session: CaseSession, steps: number): CaseSession {
  const [first, ...later] = runsOf(session.spec)[0]?.turns ?? [];
  const added = steps - 1 - later.length;
  if (!first || added <= 0) return session;
  // What the case asks of its first request is still asked of the first.
  const { request, ...opening } = first;
  const idle = Array.from(
    { length: added },
    (_, step): PlacedTurn => inPlace({ shell: idleCommand(step + 1), ...(step === 0 && { request }) }, 0),
  );
  const longer = rewriteTurns(session, ({ turns }, run) =>
    run > 0 ? turns.map(inPlace) : [...idle, ...[opening, ...later].map(inPlace)],
  );
  return { ...longer, spec: { ...longer.spec, timeout: `${milliseconds(DEFAULT_TIMEOUT) + added * MS_FOR_A_STEP}ms` } };
}
