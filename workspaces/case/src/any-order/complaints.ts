import { namesUsedBy } from "../captures.ts";
import { actionsOf, callsUnder, type PlacedTurn, placedTurns } from "../long-forms.ts";
import type { Path } from "../position.ts";
import { jobOf } from "../schema/actions.ts";
import type { CaseSpec } from "../schema/case.ts";
import { type Group, membersOf } from "./groups.ts";

type Complaint = [path: Path, message: string];

function* immovable({ turn, path }: PlacedTurn): Generator<Complaint> {
  if (turn.when) yield [[...path, "when"], "a turn with when has no place in the order; move it out of anyOrder"];
  if (turn.times === "forever")
    yield [[...path, "times"], "no turn could follow this one; give a number, or move it out of anyOrder"];
  if (turn.request)
    yield [
      [...path, "request"],
      "under anyOrder, what this request holds depends on the order; use result, or check the turn after anyOrder",
    ];
  if (actionsOf(turn).length === 0 && !turn.error && !turn.fault)
    yield [path, "a reply without a call ends the work, so it cannot change places; put it after anyOrder"];
}

function* dependencies({ turn, path }: PlacedTurn, others: PlacedTurn[]): Generator<Complaint> {
  const calls = others.flatMap((other) => callsUnder(other.turn));
  const advice = "which may come later; move that turn before anyOrder";
  for (const name of placedTurns([turn]).flatMap((placed) => [...namesUsedBy(placed.turn)]))
    if (calls.some(({ capture = {} }) => Object.hasOwn(capture, name)))
      yield [path, `{{${name}}} is captured by another turn of this anyOrder, ${advice}`];
  for (const job of callsUnder(turn).flatMap((call) => jobOf(call) ?? []))
    if (calls.some(({ startJob }) => startJob?.name === job))
      yield [path, `the job "${job}" is started by another turn of this anyOrder, ${advice}`];
}

/** What would make another order a script that no harness could follow. */
export function* groupComplaints(spec: CaseSpec, groups: Group[]): Generator<Complaint> {
  for (const members of groups.map((group) => membersOf(spec, group))) {
    for (const [index, member] of members.entries()) {
      yield* immovable(member);
      yield* dependencies(member, members.toSpliced(index, 1));
    }
    const optional = members.find(({ turn }) => turn.optional);
    if (optional && members.some(({ turn }) => !turn.optional))
      yield [
        [...optional.path, "optional"],
        "a harness may stop before this turn, and so before any other of this anyOrder; make all optional, or none",
      ];
  }
}
