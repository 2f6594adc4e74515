import { actionsOf, affectedBy, type CaseSpec, fileOf, type Path, runsOf, type Turn, valueAt } from "standin/case";
import { at, placesIn, removal, together } from "./edits.ts";
import { checksIn } from "./focus.ts";
import { withinCheck } from "./keys.ts";
import type { Failure } from "./same-failure.ts";
import type { Draft } from "./standalone.ts";
import { turnListsIn, turnsIn } from "./turns.ts";

// If no harness passes a case, none can tell a smaller one that is fair from one that lacks the turn which does the work.
// Then only what plainly has no bearing may go: ordinary turns and fixtures that share no name with the rest.

const ORDINARY = ["think", "say", "read", "write", "edit", "shell", "glob", "grep", "calls", "result", "request"];
const FILE_NAME = /[\w-]+(?:[./][\w-]+)+/g;

const textsOf = (value: unknown): string[] =>
  [...placesIn(value)].flatMap(([, inner]) => (typeof inner === "string" && inner.trim() ? inner.trim() : []));

function withoutChecks(data: unknown): unknown {
  return together(checksIn(data).reverse().map(removal))(data);
}

/** The names and texts that the broken check is about, and all that what mentions them names in turn. */
function threadsOf(draft: Draft, { path }: Failure): string[] {
  const [key, group, file] = withinCheck(path);
  const turns = turnsIn(draft).map(([, turn]) => turn);
  const fixtures = Object.entries(draft.files ?? {});
  const files = [
    ...fixtures.map(([name]) => name),
    ...turns.flatMap(actionsOf).flatMap(({ action }) => fileOf(action) ?? []),
  ];
  const namesIn = (value: unknown): string[] =>
    textsOf(value).flatMap((text) => [
      ...(text.match(FILE_NAME) ?? []),
      ...files.filter((name) => text.includes(name)),
    ]);
  const owner = key === "expect" ? undefined : valueAt(draft, path.slice(0, -withinCheck(path).length));
  const asked = key ? valueAt(draft, path) : undefined;
  const threads = new Set([
    ...textsOf(asked),
    ...namesIn([asked, key && owner]),
    ...(group === "files" ? [`${file}`] : []),
  ]);
  for (const thread of threads)
    for (const part of [...turns, ...fixtures])
      if (textsOf(part).some((text) => text.includes(thread))) for (const name of namesIn(part)) threads.add(name);
  return [...threads];
}

/** Whether a smaller case still has all that may bear on the failure. */
export function keepsTheWork(start: Draft, failure: Failure): (draft: Draft) => boolean {
  const threads = threadsOf(start, failure);
  const bears = (part: unknown): boolean =>
    textsOf(part).some((text) => threads.some((thread) => text.includes(thread)));
  const [key, group] = withinCheck(failure.path);
  // A command can change a file that it does not name.
  const isOfFiles = ["files", "changed", "verify", "any"].includes(`${group}`) && key === "expect";
  const needsCommands =
    isOfFiles && (group !== "files" || !turnsIn(start).some(([, turn]) => bears(withoutChecks(turn))));
  // Every turn counts towards a limit.
  const isLimited = runsOf(start as CaseSpec).some(({ settings }) => affectedBy(settings).includes("length"));
  const isNeeded = (turn: Turn, index: number, turns: Turn[]): boolean =>
    isLimited ||
    index === turns.length - 1 ||
    Object.keys(turn).some((own) => !ORDINARY.includes(own)) ||
    (needsCommands && actionsOf(turn).some(({ name }) => name !== "read")) ||
    bears(turn);
  const workOf = (draft: Draft): string => {
    const { invariants: _invariants, files = {}, ...rest } = draft;
    const lists = turnListsIn(rest).map(([path]): Path => path);
    const script = withoutChecks(
      together(lists.reverse().map((path) => at<Turn[]>(path, (all) => all.filter(isNeeded))))(rest),
    );
    const staged = JSON.stringify(script);
    const fixtures = Object.entries(files).filter(
      (entry) => needsCommands || bears(entry) || staged.includes(entry[0]),
    );
    return JSON.stringify([script, fixtures]);
  };
  const work = workOf(start);
  return (draft) => workOf(draft) === work;
}
