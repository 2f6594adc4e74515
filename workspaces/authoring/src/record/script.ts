import { type Action, fileOf, mapStrings, type Turn } from "standin/case";
import { resultText } from "standin/judge";
import { actionBetween, type CallContext, lostArguments, portableActions, textAfter } from "./actions.ts";
import { type Captures, capturesOf } from "./captures.ts";
import { type Files, type Neutraliser, type StoredFile, sameFile } from "./files.ts";
import type { Moment, Story, ToldRun } from "./story.ts";

/** A turn of the case, with what the recorded harness reported of its action. */
export interface Line {
  turn: Turn;
  reported?: string;
}

export type Note = (text: string) => void;

interface Context extends CallContext {
  captures: Captures;
}

interface Deed {
  action: Action;
  reported?: string;
}

export const CLOSING_WORDS = "Done.";

function deedsOf(
  { calls, step, before, cutShort }: Moment,
  context: Context,
  neutral: Neutraliser,
  note: Note,
): Deed[] {
  return calls.flatMap((one) => {
    const { call, result } = one;
    const actions = context.captures.restore(one, call.mangle ? [] : portableActions(call, context, before));
    // Left to itself, it might never end.
    if (cutShort && actions.some(({ shell }) => shell !== undefined)) {
      note(`step ${step}: a command that was cut short`);
      return [];
    }
    const extra = lostArguments(call, context.tools);
    if (actions.length === 0) note(`step ${step}: a call of ${call.name}, which has no portable form`);
    else if (extra.length > 0 && !actions[0]?.startJob)
      note(`step ${step}: ${extra.join(", ")} in a call of ${call.name}`);
    const reported = result && neutral.text(resultText(result.text));
    return actions.map((action) => ({ action: mapStrings(action, neutral.text), reported }));
  });
}

function changes({ write, edit }: Action, path: string): boolean {
  return (write ?? edit)?.path === path;
}

/** Harnesses differ in how loosely they match an edit. One that is not exact gives way to what it did to the file. */
function madeExact(deeds: Deed[], { step, before, after }: Moment, { captures }: Context, note: Note): Deed[] {
  const hasCommands = deeds.some(({ action }) => action.shell !== undefined);
  const paths = new Set(deeds.flatMap(({ action }) => (action.write ?? action.edit)?.path ?? []));
  return [...paths].reduce((rest, path) => {
    const own = rest.filter(({ action }) => changes(action, path));
    if (own.some(({ action }) => action.capture ?? captures.areUsedBy(action))) return rest;
    const [from, to] = [before.get(path), after.get(path)];
    const outcome = textAfter(
      from?.text,
      own.map(({ action }) => action),
    );
    const unseen = /^(\/|\{\{home|\.git\/)/.test(path) || [from, to].some((file) => file && file.text === undefined);
    // A command in the same reply may have changed or moved the file too.
    if (unseen || outcome === to?.text || (hasCommands && (outcome !== null || !from || !to))) return rest;
    if (to?.text === undefined || sameFile(from, to)) {
      note(`step ${step}: a change to ${path} that had no effect`);
      return rest.filter((deed) => !own.includes(deed));
    }
    note(`step ${step}: the wording of a change to ${path}; an exact one with the same effect takes its place`);
    const action = actionBetween(path, from?.text, to.text);
    return rest.flatMap((deed) => (deed === own[0] ? [{ action }] : own.includes(deed) ? [] : [deed]));
  }, deeds);
}

/** Many harnesses change only a file that they have read as it now stands. `seen` is how each file last stood. */
function withReads(
  deeds: Deed[],
  files: { before: Files; after: Files },
  seen: Map<string, StoredFile | undefined>,
): Deed[] {
  const fresh = new Set(
    [...seen].filter(([path, file]) => sameFile(file, files.before.get(path))).map(([path]) => path),
  );
  const created = new Set<string>();
  const all = deeds.flatMap((deed): Deed[] => {
    const { action } = deed;
    const path = fileOf(action);
    if (action.shell !== undefined) fresh.clear();
    if (path === undefined) return [deed];
    const exists = action.edit !== undefined || files.before.has(path) || created.has(path);
    const needsRead = !action.read && exists && !fresh.has(path);
    fresh.add(path);
    if (action.write) created.add(path);
    seen.set(path, files.before.get(path));
    return needsRead ? [{ action: { read: path } }, deed] : [deed];
  });
  for (const { action } of deeds) {
    const path = fileOf(action);
    if (path !== undefined && fresh.has(path)) seen.set(path, files.after.get(path));
  }
  return all;
}

function linesOf(run: ToldRun, context: Context, neutral: Neutraliser, note: Note): Line[] {
  const seen = new Map<string, StoredFile | undefined>();
  for (const step of run.broken) note(`step ${step}: an error or a broken reply of the model`);
  if (run.signalled) note("a signal to the harness");
  const lines = run.moments.flatMap((moment): Line[] => {
    const say = moment.say && neutral.text(moment.say);
    const deeds = withReads(madeExact(deedsOf(moment, context, neutral, note), moment, context, note), moment, seen);
    // One action a turn, as a harness may run the calls of one reply in any order.
    const acted = deeds.map(({ action, reported }, index) => ({
      turn: { ...(index === 0 && say && { say }), ...action },
      reported,
    }));
    if (moment.calls.length > 0 || !say) return acted;
    if (moment.isLast || run.plan.interactive) return [{ turn: { say } }];
    note(`step ${moment.step}: an answer after which the harness went on, such as a sub-agent's`);
    return [];
  });
  const last = run.moments.at(-1);
  if (last?.say && last.calls.length === 0) return lines;
  if (!last && run.broken.length === 0) return lines;
  note(`how the run ended: it had no last answer, so "${CLOSING_WORDS}" closes it`);
  return [...lines, { turn: { say: CLOSING_WORDS, ...(run.plan.interactive && { optional: true }) } }];
}

/** The turns of each run. `note` hears what they leave out. */
export function scriptOf({ spec, runs, neutral }: Story, given: CallContext, note: Note): Line[][] {
  const context = { ...given, captures: capturesOf(spec) };
  return runs.map((run) => linesOf(run, context, neutral, note));
}
