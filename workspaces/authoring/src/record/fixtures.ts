import { posix } from "node:path";
import { type Action, type Fixture, type Fixtures, fileOf, hexBytes, mapStrings } from "standin/case";
import { changedPaths, type Files, fixtureOf, type Neutraliser } from "./files.ts";
import type { Note } from "./script.ts";
import { mayHoldSecrets } from "./secrets.ts";
import type { Story } from "./story.ts";

export function neutralFixtures(fixtures: Fixtures, neutral: Neutraliser): Fixtures {
  const one = (fixture: Fixture): Fixture =>
    typeof fixture === "object" && fixture.hex !== undefined
      ? { ...fixture, hex: neutral.bytes(hexBytes(fixture.hex)).toString("hex") }
      : mapStrings(fixture, neutral.text);
  return Object.fromEntries(Object.entries(fixtures).map(([path, fixture]) => [neutral.text(path), one(fixture)]));
}

/** The workspace as the session found it. A folder that was copied in for a live model is in no spec. */
export function startingFixtures({ spec, runs, neutral }: Story, isLive: boolean, note: Note): Fixtures {
  const own = neutralFixtures(spec.files ?? {}, neutral);
  if (!isLive || (spec.setup && spec.files)) return own;
  const found = [...(runs[0]?.before ?? [])].flatMap(([path, file]) => {
    const fixture = fixtureOf(file);
    if (fixture === undefined) note(`${path}, of which the trace holds only a hash`);
    return fixture === undefined || path.startsWith("{{") ? [] : [[path, fixture] as const];
  });
  return Object.fromEntries(found);
}

function wordsOf(text: string): string[] {
  return (
    text
      .replaceAll("{{workspace}}/", "")
      .match(/[^\s"'`=;|&<>(),:]+/g)
      ?.map((word) => posix.normalize(word)) ?? []
  );
}

function namedBy(words: string[], path: string): boolean {
  return words.some(
    (word) => `/${path}`.endsWith(`/${word}`) || (word.includes("*") && new Bun.Glob(word).match(path)),
  );
}

/** Adds what `leadsTo` finds from the paths so far, until it finds no more. */
function closure(start: string[], leadsTo: (path: string) => string[]): string[] {
  const found = new Set(start);
  for (const path of found) for (const next of leadsTo(path)) found.add(next);
  return [...found];
}

function stemOf(path: string): string {
  return posix.basename(path).replace(/(?<=.)\.[^.]*$/, "");
}

/**
 * Sets of fixtures, each within the next: the files that the session named or changed; with those that these mention;
 * and all. A file that may hold secrets is in none of them unless the session named it.
 */
export function fixtureChoices(all: Fixtures, actions: Action[], { runs, spec }: Story): Fixtures[] {
  if (spec.setup || runs.some(({ plan }) => plan.setup)) return [all];
  const start: Files = runs[0]?.before ?? new Map();
  const paths = Object.keys(all);
  const direct = [
    ...actions.flatMap((action) => fileOf(action) ?? []),
    ...runs.flatMap((run) => changedPaths(run.before, run.after)),
  ];
  const words = [...actions.flatMap(({ shell }) => shell ?? [])].flatMap(wordsOf);
  const linked = (path: string): string[] => {
    const fixture = all[path];
    if (typeof fixture !== "object") return [];
    const target = fixture.hardlink ?? (fixture.symlink && posix.join(posix.dirname(path), fixture.symlink));
    return paths.filter((other) => target && `${other}/`.startsWith(`${target}/`));
  };
  const touched = paths.filter((path) => direct.some((it) => `${it}/`.startsWith(`${path}/`)) || namedBy(words, path));
  const named = closure(touched, linked);
  const harmless = paths.filter((path) => !mayHoldSecrets(path));
  const byStem = Map.groupBy(harmless, stemOf);
  const mentioned = closure(named, (path) => [
    ...linked(path),
    ...(start.get(path)?.text?.match(/[\w-]+/g) ?? []).flatMap((word) => byStem.get(word) ?? []),
  ]);
  const sets = [named, mentioned, [...new Set([...mentioned, ...harmless])]].map((set) => new Set(set));
  // Without a command or a search, nothing can open a file that no action names.
  const opensOthers = actions.some((action) => fileOf(action) === undefined);
  return sets
    .slice(0, opensOthers ? undefined : 1)
    .filter((set, index) => set.size !== sets[index - 1]?.size)
    .map((set) => Object.fromEntries(Object.entries(all).filter(([path]) => set.has(path))));
}
