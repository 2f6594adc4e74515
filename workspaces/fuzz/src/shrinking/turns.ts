import { actionsOf, isMapping, type Path, type Turn, valueAt } from "standin/case";
import { at, byDepth, type Edit, inHalves, keyAt, type Place, placesIn, type Range, together } from "./edits.ts";

// Edits of the script: fewer runs, prompts, turns and calls.

/** Up to this length, neighbours are also tried in pairs: often one turn is of no use without the next. */
const SHORT_LIST = 12;

/** The case that a plan was made from is not the plan's to change. */
const isOrigin = (path: Path): boolean => path[0] === "origin";

function listsIn(data: unknown, keys: string[]): [Path, Turn[]][] {
  const isList = ([path, value]: Place): boolean =>
    Array.isArray(value) && keys.includes(keyAt(path) || keyAt(path.slice(0, -1)));
  return [...placesIn(data, isOrigin)].filter(isList) as [Path, Turn[]][];
}

export function turnListsIn(data: unknown): [Path, Turn[]][] {
  return listsIn(data, ["turns", "side"]);
}

export function turnsIn(data: unknown): [Path, Turn][] {
  return turnListsIn(data).flatMap(([path, turns]) =>
    turns.map((turn, index): [Path, Turn] => [[...path, index], turn]),
  );
}

/** It ends a run, a prompt or a sub-agent. */
export function isAnswer(turn: Turn | undefined): boolean {
  return turn?.say !== undefined && actionsOf(turn).length === 0 && !turn.fault && !turn.finish;
}

function requestsOf(turns: Turn[]): number {
  return turns.reduce((sum, { times, when }) => sum + (when ? 0 : typeof times === "number" ? times : 1), 0);
}

/** What counts the requests of a run or a prompt must count fewer. */
function recounted(owner: unknown, before: number, lost: number): unknown {
  const counters = [...placesIn(owner, (path) => path[0] === "turns")].filter(
    ([path, value]) =>
      typeof value === "number" &&
      /(^|\.)((when|await)\.(request|reply)|requests\.count(\.m..)?)$/.test(path.join(".")),
  );
  const lower = (count: number): number => (count > before ? Math.max(count - lost, before, 1) : count);
  return together(counters.map(([path]) => at(path, lower)))(owner);
}

export function withoutTurns(path: Path, [start, end]: Range): Edit {
  return (data) => {
    const turns = valueAt(data, path);
    if (!Array.isArray(turns)) return data;
    const left = turns.toSpliced(start, end - start);
    const [before, lost] = [requestsOf(turns.slice(0, start)), requestsOf(turns.slice(start, end))];
    if (path.at(-1) !== "turns") return at(path, () => (left.length > 0 ? left : undefined))(data);
    return at<object>(path.slice(0, -1), (owner) => recounted({ ...owner, turns: left }, before, lost))(data);
  };
}

/** A run that becomes the first has nothing to resume or to damage. */
function withoutItems(path: Path, [start, end]: Range): Edit {
  return at<object[]>(path, (items) => {
    const left = items.toSpliced(start, end - start);
    const { resume: _resume, damage: _damage, ...first } = (left[0] ?? {}) as Record<string, unknown>;
    return left.length === 0 ? items : start === 0 ? left.with(0, first) : left;
  });
}

/** A control that is the case's twin must lose the same parts. */
function twinsOf(data: unknown, path: Path, length: number): Path[] {
  const control = valueAt(data, ["control"]);
  const controls = Array.isArray(control) ? control.map((_, index) => ["control", index]) : [["control"]];
  const isTwin = (twin: Path): boolean => (valueAt(data, twin) as unknown[] | undefined)?.length === length;
  return controls.map((place) => [...place, ...path]).filter(isTwin);
}

function* shorterLists(
  current: () => unknown,
  lists: (data: unknown) => Place[],
  without: (path: Path, range: Range) => Edit,
): Generator<Edit[]> {
  yield* byDepth(
    () => lists(current()),
    function* (level) {
      const rows = (): { length: number; whole: number; without(range: Range): Edit }[] =>
        (level() as [Path, Turn[]][]).flatMap(([path, items]) => {
          // Without its answer, a script would only end too soon.
          const length = items.length - Number(isAnswer(items.at(-1)));
          const twins = twinsOf(current(), path, items.length);
          const paths = twins.length > 0 && JSON.stringify(current()).includes('"sameAs"') ? [path, ...twins] : [path];
          return { length, whole: items.length, without: (range) => together(paths.map((one) => without(one, range))) };
        });
      yield* inHalves(rows);
      yield rows().flatMap(({ length, whole, without }) => [
        ...(whole > length ? [without([length, whole])] : []),
        ...Array.from({ length: length > SHORT_LIST ? 0 : Math.max(0, length - 1) }, (_, back) =>
          without([length - back - 2, length - back]),
        ),
      ]);
    },
  );
}

/** Lists of what holds turns: runs, and the prompts of a conversation. */
export function stretchListsIn(data: unknown): Place[] {
  return [...placesIn(data, isOrigin)].filter(
    ([path, value]) =>
      Array.isArray(value) &&
      (keyAt(path) === "runs" || (keyAt(path) !== "control" && value.some((item) => isMapping(item) && item.turns))),
  );
}

export function* fewerTurns(current: () => unknown): Generator<Edit[]> {
  yield* shorterLists(current, stretchListsIn, withoutItems);
  yield* shorterLists(current, turnListsIn, withoutTurns);
}

function inPlaceOf(path: Path, turn: Turn, others: Turn[]): Edit {
  const index = path.at(-1) as number;
  return at<Turn[]>(path.slice(0, -1), (turns) =>
    turns[index] === turn ? turns.toSpliced(index, 1, ...others) : turns,
  );
}

/** Plainer turns that do the same work: the calls of a reply one by one, and a sub-agent's by its parent. */
function* plainerForms(turn: Turn): Generator<Turn[]> {
  const { calls, delegate, fault, error } = turn;
  const without = (...keys: string[]): Turn =>
    Object.fromEntries(Object.entries(turn).filter(([key]) => !keys.includes(key)));
  if (calls?.length === 1) yield [{ ...without("calls"), ...calls[0] }];
  else if (calls && !fault) yield calls;
  if (delegate) yield delegate.turns.filter((own) => !isAnswer(own));
  if (fault && error) yield [without("fault", "error")];
}

export function* plainerTurns(current: () => unknown): Generator<Edit[]> {
  yield* shorterLists(current, (data) => listsIn(data, ["calls"]), withoutItems);
  yield turnsIn(current())
    .reverse()
    .flatMap(([path, turn]) => [...plainerForms(turn)].map((others) => inPlaceOf(path, turn, others)));
}
