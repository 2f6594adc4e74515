import { everyTurnOf, subAgentsOf } from "./long-forms.ts";
import { fill, placeholdersIn } from "./placeholders.ts";
import type { Path } from "./position.ts";
import type { CaseSpec } from "./schema/case.ts";
import type { Turn } from "./schema/turn.ts";

// In a turn with `times`, {{n}} counts its uses. Harnesses take many identical calls for a loop, and stop.

function isNumbered(turn: Turn): boolean {
  return turn.times !== undefined && placeholdersIn(turn).has("n");
}

/** The turn as it is played at its nth use, counted from 1. */
export function atUse(turn: Turn, n: number): Turn {
  return isNumbered(turn) ? fill(turn, { n: String(n) }) : turn;
}

export function numbersTurns(spec: CaseSpec): boolean {
  return everyTurnOf(spec).some(({ turn }) => isNumbered(turn));
}

export function* numberingComplaints(spec: CaseSpec): Generator<[path: Path, message: string]> {
  for (const { turn, path } of everyTurnOf(spec)) {
    if (isNumbered(turn) && (placeholdersIn(turn.when).has("n") || subAgentsOf(turn, path).length > 0))
      yield [path, "{{n}} counts the uses of this turn, and cannot stand in when, or in a turn that delegates"];
  }
}
