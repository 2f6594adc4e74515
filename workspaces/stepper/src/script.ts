import {
  actionsOf,
  type Case,
  type CaseSpec,
  FAULT_POINTS,
  type FaultPoint,
  type PlannedRun,
  runsOf,
  type Turn,
  valueAt,
} from "standin/case";
import type { Player } from "standin/model";
import { type Answer, type Ask, SIGNAL_HEAD_START_MS } from "standin/runner";
import { type Amendment, amendCase } from "./amend-case.ts";
import { cancels, type Deed, originsOf, stepsDoneIn } from "./deeds.ts";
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
  /** The turn that is due, with its path in the case as it first was. */
  next(waiting: Pick<Waiting, "ask" | "player" | "label">): ReturnType<Player["next"]>;
  /** The prompt is a person's, so where its turns have run out the model says that it is done. */
  improvises(waiting: Pick<Waiting, "ask" | "label">): boolean;
  deeds(): readonly Deed[];
  /** Sets all that a person has done as the user. Throws, with nothing changed, if no case can say it. */
  setDeeds(deeds: Deed[]): void;
  /** Undefined until something was changed. */
  amendment(): Amendment | undefined;
  /** Gives the changed case another file. */
  rename(file: string): void;
}

export const LAST_WORD = "Done.";

/** Why this request must be answered as the case has it, if so. */
export function fixedBecause({ ask, label, player }: Waiting): string | undefined {
  if (label !== "case") return "a control is played as it is written";
  if (player.delegates) return "a case with a sub-agent is played as it is written";
  if (player.usesResults) return "a case with a capture or a job is played as it is written";
  if (player.numbersTurns) return "a case with {{n}} is played as it is written";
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
  let deeds: Deed[] = [];
  let file = firstFile;
  let amendment: Amendment | undefined;

  const deedsIn = (run: number): Deed[] => deeds.filter((deed) => deed.run === run);
  const originOf = ({ run, request: { prompt } }: Ask): PlannedRun | undefined =>
    prompt === undefined ? runs[run] : originsOf(runs[run] as PlannedRun, deedsIn(run))[prompt];
  /** The player counts the prompts of the case as it first was. */
  const cueOf = ({ ask, label }: Pick<Waiting, "ask" | "label">): Ask => {
    if (label !== "case" || ask.request.prompt === undefined) return ask;
    return { ...ask, request: { ...ask.request, prompt: Number(originOf(ask)?.path.at(-1) ?? -1) } };
  };
  const next: LiveScript["next"] = (waiting) => waiting.player.next(cueOf(waiting));

  const improvises: LiveScript["improvises"] = ({ ask, label }) => {
    const { number, prompt, side } = ask.request;
    if (label !== "case" || prompt === undefined || side !== undefined) return false;
    const done = stepsDoneIn(prompt, deedsIn(ask.run));
    return (done.length > 0 || !originOf(ask)) && !done.some((deed) => cancels(deed) && deed.request < number);
  };

  const refusal = (use: Use, due: Turn | undefined): string | undefined => {
    const earlier = uses.filter(({ run }) => run === use.run);
    if (use.change?.type === "signal") {
      const taken = runs[use.run]?.signal || earlier.some(({ change }) => change?.type === "signal");
      if (taken) return "a run takes one signal, and this one has its own";
      return due ? undefined : "the script has ended, so this request would stop the run before any signal";
    }
    const played = earlier.some(
      ({ prompt, turn, change }) => prompt === use.prompt && turn === use.turn && !isExtra(change),
    );
    if (due?.when && use.change?.type === "edit") return "a turn with when may answer any request; edit it in the case";
    return due?.when && played ? "nothing can be put before a turn with when once it has been played" : undefined;
  };

  const answer: LiveScript["answer"] = async (waiting, given) => {
    const { ask, player } = waiting;
    const fixed = fixedBecause(waiting);
    if (fixed && given) throw new Error(fixed);
    if (fixed) return player.answer(ask);

    const due = next(waiting);
    const isImprovised = !given && !due && improvises(waiting);
    const change: Change | undefined = isImprovised ? { type: "edit", yaml: `say: ${LAST_WORD}` } : given;
    const use: Use = {
      request: ask.request.number,
      run: ask.run,
      prompt: ask.request.prompt,
      ordinal: uses.filter(({ run }) => run === ask.run).length + 1,
      turn: due ? Number(due.path.at(-1)) : (originOf(ask)?.turns.length ?? 0),
      change,
    };
    if (!change) {
      if (due) uses.push(use);
      // Which turn was the last to be played says which are loosened.
      if (due && deeds.length > 0) amendment = amendCase(original, uses, file, deeds);
      return player.answer(cueOf(waiting));
    }

    const refused = refusal(use, due?.turn);
    if (refused) throw new Error(refused);
    const changed = amendCase(original, [...uses, use], file, deeds);
    const turn = valueAt(fillIn(changed.testCase), changed.pathOf(use.request, undefined) ?? []) as Turn;
    const reply = await player.replyOf(turn, ask);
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
    next,
    improvises,
    deeds: () => deeds,
    setDeeds(given) {
      const isChanged = given.length > 0 || uses.some(({ change }) => change);
      amendment = isChanged ? amendCase(original, uses, file, given) : undefined;
      deeds = given;
    },
    amendment: () => amendment,
    rename(name) {
      amendment = amendCase(original, uses, name, deeds);
      file = name;
    },
  };
}
