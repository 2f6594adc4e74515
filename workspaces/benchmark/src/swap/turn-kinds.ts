import { actionsOf, type Turn } from "standin/case";

/** A reply that the case has not broken or made odd on purpose. Habits touch no other. */
export function isHealthy(turn: Turn): boolean {
  const actions = actionsOf(turn);
  const broken = turn.error ?? turn.fault ?? turn.finish ?? actions.find(({ action }) => action.mangle);
  return broken === undefined && (turn.say === undefined ? actions.length > 0 : turn.say.trim() !== "");
}

/** It answers one request at the most. */
export function isUsedOnce({ when, times = 1 }: Turn): boolean {
  return when === undefined && times === 1;
}

/** It answers exactly one request, and nothing about it is tied to its being one reply. */
export function isMovable(turn: Turn): boolean {
  return isHealthy(turn) && isUsedOnce(turn) && !turn.optional && !turn.usage && !turn.framing;
}
