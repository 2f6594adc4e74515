import { readFileSync, realpathSync } from "node:fs";
import { relative } from "node:path";
import { type Case, type Path, withSortedKeys } from "standin/case";
import { listFiles } from "standin/runner";
import type { Task } from "standin/tasks";
import type { Place } from "../study/place.ts";
import type { Suite } from "../study/suite.ts";

/** Keys that label a case or a task, and change nothing that it does. */
const LABELS = new Set(["title", "tags", "spec", "source", "level", "notes", "format"]);

function membersOf(suite: Suite): (Case | Task)[] {
  return suite.kind === "cases" ? suite.cases : suite.tasks;
}

/** Two members are one if they share either mark. The rows of one file are too alike to be set apart. */
function marksOf(member: Case | Task): string[] {
  const spec = "sessions" in member ? member.sessions[0].spec : member.spec;
  const behaviour = Object.fromEntries(Object.entries(spec).filter(([key]) => !LABELS.has(key)));
  return [realpathSync(member.file), JSON.stringify(behaviour, withSortedKeys)];
}

export function requireApart(sets: NamedSet[], { refuse }: Place): void {
  const seen = new Map<string, { set: NamedSet; id: string }>();
  for (const set of sets) {
    for (const member of membersOf(set.suite)) {
      for (const mark of marksOf(member)) {
        const first = seen.get(mark) ?? { set, id: member.id };
        seen.set(mark, first);
        if (first.set === set) continue;
        const twin = `${first.id} of ${first.set.name}`;
        refuse(set.path, `the sets overlap: ${member.id} has the same file or the same content as ${twin}`);
      }
    }
  }
}

/** A start that was frozen with the held-out set in it would hand that set to the builder. */
export function copyOfSetIn(folder: string, suite: Suite): string | undefined {
  const sources = new Set(membersOf(suite).map(({ source }) => source.trim()));
  const [copy] =
    [...listFiles({ root: folder })].find(
      ([path, stats]) => stats.isFile() && sources.has(readFileSync(path, "utf8").trim()),
    ) ?? [];
  return copy && relative(folder, copy);
}

export interface NamedSet {
  name: string;
  path: Path;
  suite: Suite;
}
