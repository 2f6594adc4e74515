import {
  actionsOf,
  type Case,
  type CaseSpec,
  FAULT_POINTS,
  type FaultPoint,
  type Path,
  runsOf,
  type Turn,
} from "standin/case";
import type { Player } from "standin/model";
import { type Answer, type Ask, SIGNAL_HEAD_START_MS } from "standin/runner";
import { type Amendment, amendCase } from "./amend-case.ts";
import { type Change, isExtra, type Use } from "./pieces.ts";

/** A request that waits, and the session that it belongs to. */
export interface Waiting {
  ask: Ask;
  player: Player;
  label: string;
  /** Settles if the harness closes the connection, as it does when it dies. */
  hangUp: Promise<void>;
  /** Ends the pause ahead of the answer. */
  resume(): Promise<void>;
}

/** Gives the case's answers, or a person's, and keeps the case that would give them all by itself. */
export interface LiveScript {
  /** Throws, in words for the user and with no turn used up, if a change cannot be made. */
  answer(waiting: Waiting, change?: Change): Promise<Answer>;
  /** Undefined until something was changed. */
  amendment(): Amendment | undefined;
  /** Gives the changed case another file. */
  rename(file: string): void;
}

/** Why this request must be answered as the case has it, if so. */
export function fixedBecause({ ask, label }: Waiting): string | undefined {
  if (label !== "case") return "a control is played as it is written";
  return ask.request.side === undefined ? undefined : "a side request takes no turn, so there is none to change";
}

/** The points at which a turn's reply can be cut. */
export function faultPointsOf(turn: Turn | undefined): FaultPoint[] {
  if (turn?.error) return [];
  const lacking = [...(turn?.say ? [] : ["mid-text"]), ...(turn && actionsOf(turn).length > 0 ? [] : ["mid-call"])];
  return FAULT_POINTS.filter((point) => !lacking.includes(point));
}

/** `fillIn` gives a changed case's own session as the running one would have it. */
export function liveScript(original: Case, firstFile: string, fillIn: (changed: Case) => CaseSpec): LiveScript {
  const runs = runsOf(original.sessions[0].spec);
  const uses: Use[] = [];
  let file = firstFile;
  let amendment: Amendment | undefined;

  const refusal = (use: Use, due: Turn | undefined): string | undefined => {
    const earlier = uses.filter(({ run }) => run === use.run);
    if (use.change?.type === "signal") {
      const taken = runs[use.run]?.signal || earlier.some(({ change }) => change?.type === "signal");
      if (taken) return "a run takes one signal, and this one has its own";
      return due ? undefined : "the script has ended, so this request would stop the run before any signal";
    }
    const played = earlier.some(({ turn, change }) => turn === use.turn && !isExtra(change));
    if (due?.when && use.change?.type === "edit") return "a turn with when may answer any request; edit it in the case";
    return due?.when && played ? "nothing can be put before a turn with when once it has been played" : undefined;
  };

  const turnAt = (changed: Case, run: number, path: Path | undefined): Turn =>
    runsOf(fillIn(changed))[run]?.turns[Number(path?.at(-1))] as Turn;

  const answer: LiveScript["answer"] = async (waiting, change) => {
    const { ask, player } = waiting;
    const fixed = fixedBecause(waiting);
    if (fixed && change) throw new Error(fixed);
    if (fixed) return player.answer(ask);

    const due = player.next(ask);
    const use: Use = {
      request: ask.request.number,
      run: ask.run,
      ordinal: uses.filter(({ run }) => run === ask.run).length + 1,
      turn: due ? Number(due.path.at(-1)) : (runs[ask.run]?.turns.length ?? 0),
      change,
    };
    if (!change) {
      if (due) uses.push(use);
      return player.answer(ask);
    }

    const refused = refusal(use, due?.turn);
    if (refused) throw new Error(refused);
    const changed = amendCase(original, [...uses, use], file);
    const reply = await player.replyOf(turnAt(changed.testCase, ask.run, changed.pathOf(use.request, undefined)), ask);
    uses.push(use);
    amendment = changed;
    if (!isExtra(change)) due?.use();
    if (change.type === "signal") {
      // A pause that outlasted the harness would not be recorded, and would count as its own time.
      await waiting.resume();
      await ask.controls.signal(change.signal, "group");
      // As in a scripted run, the turn counts as taken even if the signal ends the harness.
      await Promise.race([Bun.sleep(SIGNAL_HEAD_START_MS), waiting.hangUp]);
    }
    return { reply };
  };

  return {
    answer,
    amendment: () => amendment,
    rename(name) {
      amendment = amendCase(original, uses, name);
      file = name;
    },
  };
}
