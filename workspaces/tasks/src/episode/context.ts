import { type Deed, recordOf, showed } from "standin/authoring";
import { requestText } from "standin/judge";
import { eventsOf, type Recorded } from "standin/trace";
import { type Artifact, isSupportPath } from "../task/support.ts";
import type { ContextRecord } from "./records.ts";
import { textOf, type Workspace } from "./workspace.ts";

const PROJECT_MEMORY = /(^|\/)(AGENTS|README|CONTRIBUTING|ARCHITECTURE|MEMORY)\.md$/i;
/** A shorter text could be in a request by chance. */
const TELLING_LENGTH = 20;

/** All the text of the first main request. */
export function openingOf(events: Recorded[]): { step: number; text: string } | undefined {
  const first = eventsOf({ events }, "request").find(({ side, conversation }) => !side && conversation);
  return first && { step: first.step, text: requestText(first) };
}

/** Each time that a support file or the project's own notes reached the model. */
export function contextOf(
  deeds: Deed[],
  events: Recorded[],
  { start }: Workspace,
  support: Artifact[],
): ContextRecord[] {
  const own = [...start.keys()]
    .filter((path) => PROJECT_MEMORY.test(path) && !isSupportPath(path))
    .map((path) => ({ path, kind: "memory" }));
  const opening = openingOf(events);
  const nextAfter = (step: number): ContextRecord["followedBy"] => {
    const next = deeds.find((deed) => deed.step > step);
    return next ? recordOf(next) : null;
  };
  const records = [...support, ...own].flatMap(({ path, kind }) => {
    const record = (step: number, how: ContextRecord["how"]): ContextRecord => {
      return { step, artifact: path, kind, how, followedBy: nextAfter(step) };
    };
    const text = textOf(start.get(path)).trim();
    const [firstLine = ""] = text.split(/\r?\n/);
    const loaded = opening && text.length >= TELLING_LENGTH && opening.text.includes(text);
    // A command may name many files and have its output cut short.
    const arrived = (deed: Deed): boolean => deed.path !== undefined || deed.told?.text.includes(firstLine) === true;
    const reads = deeds.filter((deed) => showed(deed, path) && arrived(deed)).map(({ step }) => record(step, "read"));
    return loaded ? [record(opening.step, "loaded"), ...reads] : reads;
  });
  return records.sort((a, b) => a.step - b.step);
}
