import { milliseconds } from "../duration.ts";
import {
  actionsOf,
  DEFAULT_TIMEOUT,
  errorOf,
  mainTurnsOf,
  type PlacedTurn,
  type PlannedPrompt,
  type PlannedRun,
  runsOf,
} from "../long-forms.ts";
import { placeholdersIn } from "../placeholders.ts";
import { valueAt } from "../plain-data.ts";
import { type Path, pathKey } from "../position.ts";
import type { CaseSpec, SignalSpec } from "../schema/case.ts";
import { awaitedBy } from "../schema/conversation.ts";
import { type Expectation, expectationsOf } from "../schema/expectation.ts";
import type { RequestMatcher } from "../schema/matchers.ts";
import { affectedBy } from "../schema/settings.ts";
import { marksMoment, mindsMore, ofHistory, readsLayout } from "./matcher-reach.ts";

/** The ways in which the fuzzer varies a case whose expectations it keeps. A `fault` is one more, broken reply. */
export type Variation = "order" | "grouping" | "framing" | "fault";

/** A part of a case that a variation could break on a sound harness. */
export interface Tie {
  path: Path;
  /** A clause, such as "it counts the requests". */
  why: string;
  rulesOut: Variation[];
  /** The turns that must be left alone. */
  turns: PlacedTurn[];
}

const LAYOUT: Variation[] = ["order", "grouping"];
const COUNT: Variation[] = ["grouping", "fault"];
const SEQUENCE: Variation[] = ["order", "grouping", "fault"];
const ALL: Variation[] = [...SEQUENCE, "framing"];

/** The turns of a run or of a prompt, and those with all that came before them. */
interface Scope {
  own: PlacedTurn[];
  history: PlacedTurn[];
}

function tie(path: Path, why: string, rulesOut: Variation[], turns: PlacedTurn[]): Tie {
  return { path, why, rulesOut, turns };
}

/** A fault is only used where the harness sends the same messages again, so a matcher of their text bears it. */
function* ofRequest(matcher: RequestMatcher | undefined, path: Path, turns: PlacedTurn[]): Generator<Tie> {
  if (!matcher) return;
  if (matcher.after) yield tie([...path, "after"], "it times a request from the reply before it", SEQUENCE, turns);
  if (matcher.cached ?? matcher.tokens) yield tie(path, "it counts a request's tokens", SEQUENCE, turns);
  if (matcher.body !== undefined || matcher.json !== undefined)
    yield tie(path, "it reads a request's body", SEQUENCE, turns);
  if (matcher.headers !== undefined) yield tie([...path, "headers"], "a retry may change headers", ["fault"], turns);
  if (matcher.images !== undefined) yield tie([...path, "images"], "it reads images in their order", LAYOUT, turns);
  if (ofHistory(matcher).some(readsLayout)) yield tie(path, "it reads a request across lines", LAYOUT, turns);
}

function* ofRequests(expected: Expectation["requests"], path: Path, { own, history }: Scope): Generator<Tie> {
  const { count = {}, side, first, ...others } = expected ?? {};
  const { min = 0, max } = typeof count === "number" ? { min: count, max: count } : count;
  if (min > 1) yield tie([...path, "count"], "it counts the requests", ["grouping"], own);
  if (max !== undefined) yield tie([...path, "count"], "it counts the requests", ["fault"], own);
  if (side) yield tie([...path, "side"], "it counts side requests", COUNT, own);
  yield* ofRequest(first, [...path, "first"], history.slice(0, history.length - own.length));
  for (const [key, matcher] of Object.entries(others)) {
    yield* ofRequest(matcher, [...path, key], history);
    if ((key === "some" || key === "none") && marksMoment(matcher))
      yield tie([...path, key], "it looks for a request between two turns", LAYOUT, history);
  }
}

function* ofExpectations(run: PlannedRun, scope: Scope): Generator<Tie> {
  const { own, history } = scope;
  for (const [expect, path] of expectationsOf(run.expect, [...run.path, "expect"])) {
    yield* ofRequests(expect.requests, [...path, "requests"], scope);
    if (expect.memory) yield tie([...path, "memory"], "it measures the harness's memory", ALL, history);
    for (const key of ["stdout", "stderr", "output", "screen", "shown", "protocol"] as const) {
      const [matcher, at] = [expect[key], [...path, key]];
      if (matcher === undefined) continue;
      if (readsLayout(matcher)) yield tie(at, "it reads the output across lines", LAYOUT, own);
      if (mindsMore(matcher)) yield tie(at, "the notice of a retry could break it", ["fault"], own);
      const readsJson = typeof matcher === "object" && (matcher.json ?? matcher.jsonLines) !== undefined;
      if (readsJson || key === "protocol" || run.settings?.output === "json")
        yield tie(at, "it reads events, which may follow a reply's deltas", ["framing"], own);
    }
  }
}

/** A signal or a user's step that waits for an event. From the turn that brings the event, all stays as written. */
function* ofCue({ request, reply, file, output }: SignalSpec["when"], path: Path, own: PlacedTurn[]): Generator<Tie> {
  const ordinal = request ?? reply;
  if (ordinal !== undefined) yield tie(path, "it counts the requests", COUNT, own);
  const isOneEach = own.every(({ turn, parent }) => !parent && turn.times === undefined);
  const text = JSON.stringify(file ?? output ?? "").slice(1, -1);
  const brings = ({ turn }: PlacedTurn, index: number): boolean =>
    text ? JSON.stringify(turn).includes(text) : isOneEach && index + 1 === ordinal;
  yield tie(path, "it waits for a moment among the turns", SEQUENCE, own.slice(Math.max(own.findIndex(brings), 0)));
}

function* ofUser({ user, path }: PlannedPrompt, own: PlacedTurn[]): Generator<Tie> {
  for (const [index, step] of user.entries()) {
    const [at, awaited] = [[...path, "user", index], awaitedBy(step)];
    if (typeof awaited === "object") yield* ofCue(awaited, at, own);
    else if (step === "approve") yield tie(at, "the calls of one reply may share a question", ["grouping"], own);
    else if (step !== "cancel" || !awaitedBy(user[index - 1] ?? step))
      yield tie(at, "the user's steps go by the order of the turns", SEQUENCE, own);
  }
}

function* ofSettings({ settings = {}, path }: PlannedRun, spec: CaseSpec, { own, history }: Scope): Generator<Tie> {
  for (const [name, value] of Object.entries(settings)) {
    const at = [...(valueAt(spec, [...path, "settings", name]) === undefined ? [] : path), "settings", name];
    const [effect] = affectedBy({ [name]: value });
    if (effect === "length") yield tie(at, "it may cut the session short", SEQUENCE, history);
    if (effect === "tools") yield tie(at, "a refusal may take the other calls of its reply", ["grouping"], own);
    if (name === "hooks") yield tie(at, "hooks may run at once, or again at a retry", COUNT, own);
  }
}

function* ofTurns({ own, history }: Scope): Generator<Tie> {
  for (const placed of own) {
    const { turn, path } = placed;
    yield* ofRequest(turn.request, [...path, "request"], history.slice(0, history.indexOf(placed) + 1));
    if (turn.when) yield tie([...path, "when"], "it answers by what a request holds", SEQUENCE, own);
    if (turn.usage || turn.compaction || errorOf(turn)?.kind === "context-overflow")
      yield tie(path, "it decides what a summary replaces", SEQUENCE, own.slice(own.indexOf(placed)));
    if (turn.error ?? turn.fault ?? turn.finish ?? turn.refusal ?? actionsOf(turn).find(({ action }) => action.mangle))
      yield tie(path, "it may spend the harness's retries", ["fault"], own);
  }
}

function* ofSession(spec: CaseSpec, all: PlacedTurn[]): Generator<Tie> {
  for (const run of runsOf(spec)) {
    for (const [{ snapshot, sameAs }, path] of expectationsOf(run.expect, [...run.path, "expect"])) {
      if (snapshot) yield tie([...path, "snapshot"], "a snapshot is of the script as written", ALL, all);
      if (sameAs) yield tie([...path, "sameAs"], "it compares the requests with a control's", SEQUENCE, all);
    }
    if (placeholdersIn([run.expect, run.setup, run.turns, run.conversation]).has("sessions"))
      yield tie(run.path, "it reads or changes the session files", SEQUENCE, all);
  }
  if (milliseconds(spec.timeout ?? DEFAULT_TIMEOUT) < milliseconds(DEFAULT_TIMEOUT))
    yield tie(["timeout"], "it leaves no time for a back-off", ["fault"], all);
}

/** All that holds a session to the way in which it is written. */
export function tiesOf(spec: CaseSpec): Tie[] {
  const all = mainTurnsOf(spec);
  const ties = [...ofSession(spec, all)];
  let played = 0;
  const scopeOf = ({ path }: PlannedRun): Scope => {
    const own = all.filter((placed) => path.every((step, index) => placed.path[index] === step));
    played = Math.max(played, all.indexOf(own.at(-1) as PlacedTurn) + 1);
    return { own, history: all.slice(0, played) };
  };
  for (const run of runsOf(spec)) {
    const at = (...keys: string[]): Path => [...run.path, ...keys];
    if (run.damage) ties.push(tie(at("damage"), "it harms the last records", SEQUENCE, all.slice(0, played)));
    for (const prompt of run.prompts) {
      const scope = scopeOf(prompt);
      ties.push(...ofExpectations(prompt, scope), ...ofUser(prompt, scope.own));
    }
    const scope = scopeOf(run);
    ties.push(...ofExpectations(run, scope), ...ofSettings(run, spec, scope), ...ofTurns(scope));
    if (run.signal) ties.push(...ofCue(run.signal.when, at("signal", "when"), scope.own));
    if (run.reader) ties.push(tie(at("reader"), "the notice of a retry would meet it", ["fault"], scope.own));
    if (run.terminal) ties.push(tie(at("terminal"), "its keys go by what the screen shows", SEQUENCE, scope.own));
  }
  return ties;
}

/** The first tie that forbids this variation at any of these turns. */
export function tieOn(ties: Tie[], variation: Variation, turns: PlacedTurn[]): Tie | undefined {
  const keys = new Set(turns.map(({ path }) => pathKey(path)));
  return ties.find((one) => one.rulesOut.includes(variation) && one.turns.some(({ path }) => keys.has(pathKey(path))));
}
