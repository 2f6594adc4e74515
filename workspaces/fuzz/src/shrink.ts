import { actionsOf, errorOf, InvalidInput, type Turn } from "standin/case";
import { caseOf } from "./case-text.ts";
import { tidied } from "./generate.ts";
import { callsIn, isTrouble, ORDINARY_FILE, type Plan, withCalls } from "./plan.ts";
import { at, type Edit } from "./shrinking/edits.ts";
import { fewerKeys } from "./shrinking/keys.ts";
import { type Shrinking, smallest } from "./shrinking/search.ts";
import { fewerTurns, isAnswer, plainerTurns, turnsIn } from "./shrinking/turns.ts";
import { specOf } from "./spec-of.ts";

// The fuzzer shrinks a plan and not its case, as it knows duplicates by their plans. The search and the edits are those
// of `standin shrink`, and take in whatever a plan holds. fast-check can shrink only what it drew itself, and most plans
// come from a corpus or a given case.

/** Whole kinds go first. Setbacks lead, since a harness's back-off makes each try with them slow. */
const SWEEPS: ((turn: Turn) => Turn | undefined)[] = [
  (turn) => ((turn.error ?? turn.fault) ? undefined : turn),
  (turn) => (isTrouble(turn) ? turn : undefined),
  (turn) => (isTrouble(turn) ? undefined : turn),
  (turn) => ((turn.error ?? turn.fault) ? turn : withCalls({ finish: turn.finish, usage: turn.usage }, callsIn(turn))),
];

function shortcuts(): Edit[] {
  const ofRuns = (change: (runs: Plan["runs"]) => Plan["runs"]): Edit => at(["runs"], change);
  return [
    // A plan is first cut off behind its failure, so the last few turns are the likeliest to be enough.
    ...[1, 2, 4].map((kept) =>
      ofRuns((runs) => runs.slice(-1).map((run) => ({ ...run, turns: run.turns.slice(-kept) }))),
    ),
    ...SWEEPS.map((sweep) =>
      ofRuns((runs) => runs.map((run) => ({ ...run, turns: run.turns.flatMap((turn) => sweep(turn) ?? []) }))),
    ),
  ];
}

/** Puts what is ordinary in the place of what the generator made awkward. */
function* ordinaryForms(plan: Plan): Generator<Edit> {
  for (const [place, turn] of turnsIn(plan)) {
    const error = errorOf(turn);
    if (error) yield at([...place, "error"], () => error.kind);
    for (const { path } of actionsOf(turn)) {
      yield at<string>([...place, ...path, "edit", "new"], (text) => text.split(/\s/)[0]);
      yield at<string>([...place, ...path, "shell"], (command) => command.replace(/; (exit \d+|echo [\w-]+)$/, ""));
    }
  }
  for (const path of Object.keys(plan.files)) yield at(["files", path], () => ORDINARY_FILE);
}

function* waves(current: () => Plan): Generator<Edit[]> {
  yield shortcuts().slice(current().origin ? 3 : 0);
  yield* fewerTurns(current);
  yield* plainerTurns(current);
  yield* fewerKeys(current);
  yield [...ordinaryForms(current())];
}

export function playable(edited: Plan): Plan | undefined {
  try {
    const plan = tidied(edited);
    caseOf(specOf(plan, false));
    return plan;
  } catch (error) {
    // A plan that has lost a part which it must have may not even give a case to refuse.
    if (error instanceof InvalidInput || error instanceof TypeError) return undefined;
    throw error;
  }
}

/** An answer that is added ends a script too soon, and one that is lost lets it run out. */
function answersIn(plan: Plan): Set<string> {
  const turns = turnsIn(plan);
  const early = turns.filter(([, turn]) => isAnswer(turn)).map(([, { say }]) => `${say}`);
  const unanswered = turns.flatMap(([, turn]) =>
    actionsOf(turn).flatMap(({ action: { delegate } }) =>
      delegate && !isAnswer(delegate.turns.at(-1)) ? delegate.prompt : [],
    ),
  );
  return new Set([...early, ...unanswered]);
}

export function shrink(start: Plan, search: Shrinking<Plan>): Promise<Plan> {
  const answers = answersIn(start);
  const admit = ({ files = {}, ...rest }: Plan): Plan | undefined => {
    // The checks that a given case keeps rest on its files.
    const plan = playable({ files: start.origin ? start.files : files, ...rest });
    return plan && answersIn(plan).isSubsetOf(answers) ? plan : undefined;
  };
  return smallest(start, { waves, admit }, search);
}
