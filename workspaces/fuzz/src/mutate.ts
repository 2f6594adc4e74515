import * as fc from "fast-check";
import { type Case, delegates, numbersTurns, runsOf, type Turn, usesResults } from "standin/case";
import { isPlainRun } from "standin/judge";
import type { Abilities } from "./abilities.ts";
import { weighted } from "./actions.ts";
import { calmed, MAX_RUNS, tidied } from "./generate.ts";
import { type Palette, palettes } from "./palette.ts";
import { callsIn, isSetback, isTrouble, type Plan, type RunPlan, USUAL_SETBACKS, withCalls } from "./plan.ts";

const MAX_TURNS = 32;
const MAX_PARALLEL_CALLS = 4;

/** Gets the turns of a run, and two positions among them. */
type Rearrangement = (turns: Turn[], at: number, other: number) => Turn[];

function merged(turns: Turn[], at: number): Turn[] {
  const [first, second] = turns.slice(at);
  // Beside another call, a sub-agent may work at the same time, and no rule could tell what to expect.
  const isApart = [first, second].some((turn) => !turn || turn.error || turn.delegate);
  const calls = first && second && !isApart ? [...callsIn(first), ...callsIn(second)] : [];
  const turn = first && calls.length <= MAX_PARALLEL_CALLS && withCalls(first, calls);
  return turn && calls.length > 0 ? turns.toSpliced(at, 2, turn) : turns;
}

const REARRANGEMENTS: Rearrangement[] = [
  (turns, at) => turns.toSpliced(at, 1),
  (turns, at, other) => turns.toSpliced(at, 1).toSpliced(other, 0, ...turns.slice(at, at + 1)),
  (turns, at, other) => turns.toSpliced(other, 0, ...turns.slice(at, at + 1)),
  merged,
  (turns, at) => turns.flatMap((turn, index) => (index === at && turn.calls ? callsIn(turn) : [turn])),
];

function turnChanges({ abilities, work, setback, rejection, framing }: Palette): fc.Arbitrary<Rearrangement> {
  const possible = REARRANGEMENTS.filter((each) => each !== merged || !abilities.barred?.includes("parallel calls"));
  const inserting =
    (added: Turn[]): Rearrangement =>
    (turns, _at, other) =>
      turns.toSpliced(other, 0, ...added);
  return fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...possible) },
    { weight: 2, arbitrary: work.map(inserting) },
    { weight: 2, arbitrary: fc.oneof({ weight: 4, arbitrary: setback }, rejection).map((turn) => inserting([turn])) },
    framing.map(
      (name): Rearrangement =>
        (turns, at) =>
          turns.map((turn, index) => (index === at && !turn.error ? { ...turn, framing: name } : turn)),
    ),
  );
}

function changes(palette: Palette): fc.Arbitrary<(runs: RunPlan[]) => RunPlan[]> {
  const inOneRun = (change: fc.Arbitrary<(run: RunPlan) => RunPlan>): fc.Arbitrary<(runs: RunPlan[]) => RunPlan[]> =>
    fc.tuple(change, fc.nat()).map(
      ([apply, pick]) =>
        (runs: RunPlan[]) =>
          runs.map((run, index) => (index === pick % runs.length ? apply(run) : run)),
    );
  const ofTurns = fc.tuple(turnChanges(palette), fc.nat(), fc.nat()).map(([rearrange, at, other]) => (run: RunPlan) => {
    const { length } = run.turns;
    const most = Math.max(USUAL_SETBACKS, run.turns.filter(isSetback).length);
    return {
      ...run,
      turns: calmed(rearrange(run.turns, at % Math.max(length, 1), other % (length + 1)), most).slice(0, MAX_TURNS),
    };
  });
  const interrupting = palette.interruption.map((interruption) => (run: RunPlan) => ({ ...run, interruption }));
  const answering = palette.answers.map((answers) => (run: RunPlan) => ({ ...run, answers }));
  const { via, resume } = palette.abilities;
  const follows = via ? fc.boolean() : fc.constant(undefined);
  const prompting = fc
    .record({ turns: palette.work, follows, answers: palette.answers, damage: palette.damage })
    .map((run) => (runs: RunPlan[]) => [...runs, run].slice(0, MAX_RUNS));
  return weighted(
    [8, inOneRun(ofTurns)],
    [1, inOneRun(interrupting)],
    [via && palette.guards.approval === "ask" ? 1 : 0, inOneRun(answering)],
    [resume || via ? 1 : 0, prompting],
  );
}

export function mutationsOf(plan: Plan, abilities: Abilities): fc.Arbitrary<Plan> {
  // A server would add to the tools that the checks of a given case may look at.
  return palettes(plan.origin ? { ...abilities, mcp: [] } : abilities, plan.guards ?? {})
    .chain((palette) => fc.array(changes(palette), { minLength: 1, maxLength: 3 }))
    .map((list) => tidied({ ...plan, runs: list.reduce((runs, change) => change(runs), plan.runs) }, abilities));
}

/** The plan of a given case, or why its turns cannot be moved about without making it unfair. */
export function planOf({ sessions: [{ spec }] }: Case): Plan | string {
  const [run, second] = runsOf(spec);
  if (run?.conversation) return "it is a conversation, whose steps depend on its turns";
  if (!run || second || spec.runs || run.signal || run.stdin !== undefined)
    return "it has several runs, a signal or a stdin";
  if (!isPlainRun(spec, run) || spec.side || delegates(spec) || run.turns.some(({ when }) => when))
    return "it has settings, arguments or turns that bear on the loop";
  if (spec.images ?? spec.reader) return "it has images or a reader, which a mutation would lose";
  if (run.turns.some(({ refusal, framing }) => refusal ?? framing === "slow"))
    return "it has a refusal or a slow reply, which the rules do not allow for";
  if (numbersTurns(spec)) return "some of its turns count their uses";
  if (usesResults(spec)) return "some of its turns need the results of others";
  const [answer, ...work] = run.turns.toReversed();
  const isAnswer = (turn: Turn): boolean => !isTrouble(turn) && callsIn(turn).length === 0;
  if (!answer || !isAnswer(answer) || work.some(isAnswer) || run.turns.some(({ times, usage }) => times ?? usage)) {
    return "its script is not a row of single turns that ends in one answer";
  }
  const comparesElsewhere = JSON.stringify(run.expect ?? {}).match(/"(sameAs|snapshot)":/);
  return {
    files: spec.files ?? {},
    runs: [{ turns: work.toReversed() }],
    origin: comparesElsewhere ? { ...spec, expect: undefined } : spec,
  };
}
