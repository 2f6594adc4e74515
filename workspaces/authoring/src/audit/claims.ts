import {
  actionsOf,
  type Case,
  type FileMatcher,
  hasConversation,
  listOf,
  mainTurnsOf,
  placedTurns,
  stretchesOf,
} from "standin/case";

const POSITIVE_KEYS = ["equals", "contains", "matches", "hex", "json", "jsonLines", "symlink"];

/** It needs what Anthropic's API has, and Chat lacks. The reference speaks Chat, so tests play these on an agent of their own. */
export function isBeyondReference({ sessions: [{ spec }] }: Case): boolean {
  return mainTurnsOf(spec).some(
    ({ turn }) => turn.compaction || turn.thinkHidden || turn.finish === "paused" || turn.request?.errors,
  );
}

/** A conversation runs over ACP by default, which says nothing of a clause about the terminal. */
export function conversesAtTerminal({ sessions: [{ spec }] }: Case): boolean {
  const converses = hasConversation(spec);
  return converses && listOf(spec.spec).some((clause) => clause.startsWith("TTY-"));
}

function isPositive(matcher: FileMatcher | undefined): boolean {
  if (typeof matcher !== "object") return matcher !== undefined;
  return matcher.exists === true || matcher.unchanged === false || POSITIVE_KEYS.some((key) => key in matcher);
}

/** It says that a call left something behind, or that its result held something. */
export function claimsEffect({ sessions }: Case): boolean {
  return sessions
    .flatMap(({ spec }) => stretchesOf(spec))
    .some(({ turns, prompts, expect: { files = {}, changed = [], verify } = {} }) => {
      const actions = placedTurns([...prompts.flatMap((prompt) => prompt.turns), ...turns]).flatMap(({ turn }) =>
        actionsOf(turn),
      );
      const onFiles = verify !== undefined || changed.length > 0 || Object.values(files).some(isPositive);
      return actions.some(({ action }) => isPositive(action.result)) || (actions.length > 0 && onFiles);
    });
}
