import * as fc from "fast-check";
import type { Turn } from "standin/case";
import type { Abilities } from "./abilities.ts";
import { filesOf, weighted } from "./actions.ts";
import { guardedFiles } from "./guards.ts";
import { type Palette, palettes, sometimes } from "./palette.ts";
import {
  allTurnsOf,
  callsIn,
  type Interruption,
  isSetback,
  type Plan,
  type RunPlan,
  rejectsAnswer,
  USUAL_SETBACKS,
  withCalls,
} from "./plan.ts";
import { isAnswer } from "./shrinking/turns.ts";

/** More than any usual budget of retries, for a harness that has one budget for a whole run. */
const MANY_SETBACKS = 12;
/** A harness may take more of the same calls for a loop, and stop. */
const MAX_REPEATS = 2;
export const MAX_RUNS = 4;
const EARLY_ANSWER: Turn = { say: "That should do." };

/** Drops the setbacks and repeats past their limits, so that the faults stop and the script ends healthy. */
export function calmed(turns: Turn[], mostSetbacks = USUAL_SETBACKS): Turn[] {
  const counts = new Map<string, number>();
  return turns.filter((turn) => {
    const key = isSetback(turn) ? "" : JSON.stringify(callsIn(turn).map(({ id: _id, ...call }) => call));
    counts.set(key, (counts.get(key) ?? 0) + 1);
    // The player knows a sub-agent by its prompt.
    const mostRepeats = turn.delegate ? 1 : MAX_REPEATS;
    return turn.storage !== undefined || (counts.get(key) ?? 0) <= (isSetback(turn) ? mostSetbacks : mostRepeats);
  });
}

/** Gives the turns that come next, and may look at those so far. */
type Piece = (earlier: Turn[]) => Turn[];

function turnsOf({ kinds, work, setback }: Palette, recurring: Turn, most: number): fc.Arbitrary<Turn[]> {
  const troubled = kinds.has("errors") || kinds.has("faults") || kinds.has("full context");
  // A model that is asked again often sends the same calls again.
  const trouble = fc
    .tuple(fc.oneof(fc.constant(recurring), setback), fc.nat(3))
    .map(([turn, roll]) => [turn, (roll === 0 && withCalls({}, callsIn(turn))) || []].flat());
  const again =
    (back: number): Piece =>
    (earlier) =>
      earlier.slice(-back).slice(0, 1);
  const piece = weighted<Piece>(
    [10, work.map((turns) => () => turns)],
    [troubled ? 4 : 0, trouble.map((turns) => () => turns)],
    [1, fc.integer({ min: 1, max: 4 }).map(again)],
    [kinds.has("reused ids") ? 3 : 0, fc.constant(again(1))],
  );
  return fc
    .array(piece, { minLength: most >> 2, maxLength: most, size: "max" })
    .map((pieces) => pieces.reduce<Turn[]>((turns, next) => turns.concat(next(turns)), []));
}

/** The same setback again and again, each time with a sound reply after it. */
function ordeals({ work }: Palette, recurring: Turn): fc.Arbitrary<Turn[]> {
  return fc
    .array(work, { minLength: MANY_SETBACKS, maxLength: MANY_SETBACKS })
    .map((pieces) =>
      calmed(pieces.flatMap((turns) => turns.filter((turn) => !turn.storage).slice(-1))).flatMap((turn) => [
        recurring,
        turn,
      ]),
    );
}

function runOf(palette: Palette, recurring: Turn, body: fc.Arbitrary<Turn[]>): fc.Arbitrary<RunPlan> {
  const { abilities, kinds, guards, rejection, interruption, answers, damage } = palette;
  const converses = Boolean(abilities.via) && kinds.has("conversations");
  // A rejection comes last, or the turns behind it would be wasted. A setback there lets a signal meet a back-off.
  const ending = weighted<Turn[]>(
    [6, fc.constant([])],
    [kinds.has("errors") ? 2 : 0, fc.tuple(rejection)],
    [kinds.has("interruptions") ? 1 : 0, fc.constant([recurring])],
  );
  // What follows an answer that a hook rejects is part of the same prompt, and anything may happen there.
  const work = rejectsAnswer(guards)
    ? fc.tuple(body, fc.nat()).map(([turns, at]) => turns.toSpliced(at % (turns.length + 1), 0, EARLY_ANSWER))
    : body;
  const interrupts = kinds.has("interruptions") ? 4 : Number(converses);
  return fc.record({
    turns: fc.tuple(work, ending).map((parts) => parts.flat()),
    follows: converses
      ? weighted([3, fc.constant(true)], [Number(kinds.has("resumes")), fc.constant(undefined)])
      : fc.constant(undefined),
    answers,
    interruption: weighted([2, fc.constant(undefined)], [interrupts, interruption]),
    damage,
    wide: sometimes(kinds.has("wide characters"), fc.constant(true), 2),
  });
}

function runsFor(palette: Palette, recurring: Turn): fc.Arbitrary<RunPlan[]> {
  const { abilities, kinds } = palette;
  const upTo = (most: number): fc.Arbitrary<RunPlan> =>
    runOf(
      palette,
      recurring,
      turnsOf(palette, recurring, most).map((turns) => calmed(turns)),
    );
  if (kinds.has("many faults")) return fc.tuple(runOf(palette, recurring, ordeals(palette, recurring)));
  if (abilities.via && kinds.has("conversations")) return fc.array(upTo(5), { minLength: 2, maxLength: MAX_RUNS });
  const resumes = abilities.resume && (kinds.has("resumes") || kinds.has("interruptions"));
  // A launch costs far more than a turn, so runs are long.
  return resumes ? fc.array(upTo(8), { minLength: 2, maxLength: MAX_RUNS }) : fc.tuple(upTo(20));
}

export function freshPlans(abilities: Abilities): fc.Arbitrary<Plan> {
  return palettes(abilities).chain((palette) =>
    // One setback is drawn for the whole session and comes often, as many bugs need the same fault again.
    palette.setback.chain((recurring) => {
      const { kinds, guards } = palette;
      const fixed = {
        retries: abilities.retries && kinds.has("few retries") ? 1 : undefined,
        guards,
        tidy: (abilities.tidy && kinds.has("leftovers")) || undefined,
      };
      return fc
        .tuple(filesOf(kinds), runsFor(palette, recurring))
        .map(([files, runs]) => tidied({ files: { ...files, ...guardedFiles(guards) }, runs, ...fixed }, abilities));
    }),
  );
}

/** The interruption as it can be staged in this prompt, if at all. */
function staged(
  { interruption, turns, follows }: RunPlan,
  { guards }: Plan,
  able: Partial<Abilities>,
): Interruption | undefined {
  // A shrinker may leave half of one.
  if (!interruption?.send || !interruption.during) return undefined;
  const { via, subAgents, cancels = true } = able;
  const isKill = interruption.send === "SIGKILL" && via !== "terminal";
  const send = via && !isKill ? "cancel" : interruption.send;
  if (send === "cancel" && !cancels) return undefined;
  const isSerial = able.barred?.includes("parallel calls");
  const during = interruption.during === "calls" && isSerial ? "command" : interruption.during;
  // A count of requests is a guess after a sub-agent, which may give up early, and over several prompts.
  const delegates = turns.some(({ delegate }) => delegate);
  const isGuess = (delegates && (during !== "request" || subAgents === "apart")) || (isKill && follows);
  const isCounted = during === "request" || during === "reply" || during === "back-off";
  if (!(isCounted && isGuess) && !(during === "question" && (isKill || guards?.approval !== "ask")))
    return { send, during };
  return able.actions?.includes("shell") === false ? undefined : { send, during: "command" };
}

/** Mends what drawing, mutating or shrinking has put together, and no case could stage. */
export function tidied(plan: Plan, able: Partial<Abilities> = {}): Plan {
  const runs: RunPlan[] = [];
  const hasUser = plan.guards?.approval !== undefined || plan.runs.some(({ interruption }) => interruption);
  for (const drawn of plan.runs) {
    const last = runs.at(-1);
    const isAlive = last && (last.interruption?.send ?? "cancel") === "cancel";
    if (last && !isAlive && able.resume === false) break;
    // A user cannot act on a sub-agent that works apart from the prompt.
    const barsAgents = able.via && able.subAgents === "apart" && hasUser;
    const rejected = rejectsAnswer(plan.guards) ? drawn.turns.findIndex(isAnswer) : -1;
    const isPlayable = (turn: Turn, index: number): boolean =>
      isAnswer(turn) ? index === rejected : !(turn.delegate && barsAgents);
    const run = {
      ...drawn,
      turns: drawn.turns.filter(isPlayable),
      follows: (isAlive && (drawn.follows || (able.via && !able.resume))) || undefined,
      // There may be no session file before the first run, or after one that could not save it.
      damage: last && !allTurnsOf(runs).some(({ storage }) => storage?.home) ? drawn.damage : undefined,
    };
    runs.push({ ...run, interruption: staged(run, plan, able) });
  }
  const guards = Object.values(plan.guards ?? {}).some(Boolean) ? plan.guards : undefined;
  return JSON.parse(JSON.stringify({ ...plan, runs, guards }));
}

export async function drawn<Value>(arbitrary: fc.Arbitrary<Value>, seed: number): Promise<Value> {
  const [value] = await fc.sample(fc.noBias(arbitrary), { seed, numRuns: 1 });
  return value as Value;
}
