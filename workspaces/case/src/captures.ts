import { actionsOf, everyTurnOf, type PlacedTurn, stretchesOf, subAgentsOf } from "./long-forms.ts";
import { fillText, placeholdersIn } from "./placeholders.ts";
import { isMapping } from "./plain-data.ts";
import type { Path } from "./position.ts";
import { FOLDER_NAMES } from "./rows.ts";
import { jobOf } from "./schema/actions.ts";
import type { CaseSpec } from "./schema/case.ts";
import type { Turn } from "./schema/turn.ts";

// What a turn takes from an earlier one: a value from its result, or the job that it started.

export type Captured = Readonly<Record<string, string>>;

type Complaint = [path: Path, message: string];

/** Any part of a case with the values in place. In a pattern, a value stands for itself. */
export function withCaptured<Data>(data: Data, values: Captured, key?: string): Data {
  if (typeof data === "string") {
    const literal = Object.entries(values).map(([name, value]) => [name, RegExp.escape(value)]);
    return fillText(data, key === "matches" ? Object.fromEntries(literal) : values) as Data;
  }
  if (Array.isArray(data)) return data.map((item) => withCaptured(item, values)) as Data;
  if (!isMapping(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([name, value]) => [fillText(name, values), withCaptured(value, values, name)]),
  ) as Data;
}

/** The placeholders that must have a value for this turn to be played. Its sub-agents' turns have their own. */
export function namesUsedBy(turn: Turn): Set<string> {
  const calls = actionsOf(turn).map(({ action }) => ({ ...action, delegate: action.delegate?.prompt }));
  return placeholdersIn([{ ...turn, delegate: undefined, calls }]);
}

function capturesOf({ turn, path }: PlacedTurn): { name: string; path: Path }[] {
  return actionsOf(turn).flatMap(({ action, path: inner }) =>
    Object.keys(action.capture ?? {}).map((name) => ({ name, path: [...path, ...inner, "capture", name] })),
  );
}

export function capturedNames(spec: CaseSpec): Set<string> {
  return new Set(everyTurnOf(spec).flatMap((placed) => capturesOf(placed).map(({ name }) => name)));
}

/** Some of its turns depend on the results of others. */
export function usesResults(spec: CaseSpec): boolean {
  return everyTurnOf(spec).some(({ turn }) => actionsOf(turn).some(({ action }) => action.capture ?? action.startJob));
}

/** Walks a list in the order of play. `known` gains each value as `{{name}}`, and each job as `job name`. */
function* usedTooEarly(turns: Turn[], list: Path, known: Set<string>, names: Set<string>): Generator<Complaint> {
  for (const [index, turn] of turns.entries()) {
    const path = [...list, index];
    for (const name of namesUsedBy(turn)) {
      if (names.has(name) && !known.has(`{{${name}}}`))
        yield [path, `{{${name}}} is used before it is captured; only a turn that follows the result can use it`];
    }
    for (const { action, name, path: inner } of actionsOf(turn)) {
      const job = jobOf(action);
      if (job && !known.has(`job ${job}`)) yield [[...path, ...inner, name], `no earlier turn starts a job "${job}"`];
    }
    // The sub-agents of one reply may run in any order, so none can count on another.
    const subAgents = subAgentsOf(turn, path).map((own) => ({ ...own, known: new Set(known) }));
    for (const own of subAgents) yield* usedTooEarly(own.turns, own.path, own.known, names);
    for (const one of subAgents.flatMap((own) => [...own.known])) known.add(one);
    for (const { name } of capturesOf({ turn, path })) known.add(`{{${name}}}`);
    for (const { action } of actionsOf(turn)) if (action.startJob) known.add(`job ${action.startJob.name}`);
  }
}

function* namedTwice(spec: CaseSpec): Generator<Complaint> {
  const [names, jobs] = [new Set([...FOLDER_NAMES, "n"]), new Set<string>()];
  for (const placed of everyTurnOf(spec)) {
    for (const { name, path } of capturesOf(placed)) {
      if (names.has(name)) yield [path, `{{${name}}} is taken; choose another name`];
      names.add(name);
    }
    for (const { action, path } of actionsOf(placed.turn)) {
      const job = action.startJob?.name;
      if (job && jobs.has(job)) yield [[...placed.path, ...path, "startJob"], `another job is named "${job}"`];
      if (job) jobs.add(job);
    }
  }
}

function* usedOutsideTurns(data: unknown, path: Path, names: Set<string>): Generator<Complaint> {
  const [name] = [...placeholdersIn(data)].filter((used) => names.has(used));
  if (name === undefined) return;
  const list = path.findLast((step) => typeof step === "string");
  const holdsTurns = list === undefined || list === "runs" || list === "conversation";
  if (!holdsTurns) return yield [path, `{{${name}}} is captured during the run, so only turns can use it`];
  for (const [key, inner] of Object.entries(data as object))
    if (key !== "turns" && key !== "side")
      yield* usedOutsideTurns(inner, [...path, Array.isArray(data) ? Number(key) : key], names);
}

export function* captureComplaints(spec: CaseSpec): Generator<Complaint> {
  const [names, known] = [capturedNames(spec), new Set<string>()];
  yield* namedTwice(spec);
  for (const { turns, path } of stretchesOf(spec)) yield* usedTooEarly(turns, [...path, "turns"], known, names);
  // Nothing says when a side request comes.
  for (const [kind, turns] of Object.entries(spec.side ?? {})) yield* usedTooEarly(turns, ["side", kind], known, names);
  if (names.size > 0) yield* usedOutsideTurns(spec, [], names);
}

/** A misspelt placeholder stays as written, and this is the only sign of it. */
export function* unusedCaptures(spec: CaseSpec): Generator<Complaint> {
  const turns = everyTurnOf(spec);
  for (const { name, path } of turns.flatMap(capturesOf))
    if (!turns.some(({ turn }) => namesUsedBy(turn).has(name))) yield [path, `no turn uses {{${name}}}`];
}
