import { membersOf } from "../any-order/groups.ts";
import { tieOn, tiesOf } from "../any-order/ties.ts";
import { callsUnder, type PlacedTurn } from "../long-forms.ts";
import type { Case } from "../parse-case.ts";
import { type Span, spanAt } from "../position.ts";
import { fileOf } from "../schema/actions.ts";
import type { Action } from "../schema/turn.ts";

/** Two reads of a file, or two edits of it, can change places. */
function clash(one: Action, other: Action): boolean {
  const commute = (one.read && other.read) || (one.edit && other.edit);
  return fileOf(one) !== undefined && fileOf(one) === fileOf(other) && !commute;
}

function sharedFile(member: PlacedTurn, earlier: PlacedTurn[]): string | undefined {
  const others = earlier.flatMap(({ turn }) => callsUnder(turn));
  return fileOf(callsUnder(member.turn).find((call) => others.some((other) => clash(call, other))) ?? {});
}

/** Where `anyOrder` has no effect, or is hardly true. */
export function* idleOrFalseGroups({ sessions: [own, ...controls] }: Case): Generator<[Span | undefined, string]> {
  const { spec, positions, anyOrder = [] } = own;
  for (const { span } of controls.flatMap((control) => control.anyOrder ?? []))
    if (!anyOrder.some((group) => Bun.deepEquals(group.span, span)))
      yield [span, "fuzz plays a control as written, so this anyOrder has no effect"];
  for (const group of anyOrder) {
    const members = membersOf(spec, group);
    const tie = tieOn(tiesOf(spec), "order", members);
    if (members.length === 1) yield [group.span, "one turn has only one order, so this anyOrder has no effect"];
    else if (tie)
      yield [
        spanAt(positions, tie.path),
        `this keeps fuzz from varying the order at line ${group.span.line}: ${tie.why}`,
      ];
    for (const [index, member] of members.entries()) {
      const file = sharedFile(member, members.slice(0, index));
      if (file)
        yield [
          spanAt(positions, member.path),
          `another turn of this anyOrder uses ${file} too, so the order may matter`,
        ];
    }
  }
}
