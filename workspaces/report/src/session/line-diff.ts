import { diffArrays } from "diff";
import { segment } from "../line.ts";
import { plural } from "../wording.ts";
import { fold, type Lines } from "./fold.ts";

const CONTEXT = 2;
const MAX_EDITS = 1000;

/** A diff with a little context. `show` gives the text of a line. */
export function* lineDiff(
  before: string[],
  after: string[],
  width: number,
  show = (line: string): string => line,
): Lines {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ];
  for (const [index, { added, removed, value }] of changes.entries()) {
    if (added || removed) {
      const tone = added ? "good" : "bad";
      for (const line of value) yield* fold([segment(added ? "+ " : "- ", tone)], show(line), width, tone);
      continue;
    }
    const head = index > 0 ? CONTEXT : 0;
    const hidden = value.length - head - (index < changes.length - 1 ? CONTEXT : 0);
    for (const [at, line] of value.entries()) {
      if (hidden <= 1 || at < head || at >= head + hidden) yield* fold([segment("  ")], show(line), width, "dim");
      else if (at === head) yield [segment(`  … ${plural(hidden, "line")} the same`, "dim")];
    }
  }
}
