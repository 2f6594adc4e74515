import { actionsOf, type Case, doubtsAbout, fileOf, mainTurnsOf, negativeClaims, valueAt } from "standin/case";
import { checksIn } from "./focus.ts";
import { gistOf } from "./same-failure.ts";
import type { Draft } from "./standalone.ts";

// What a smaller case must keep although the failure, and a witness, can do without it.

/** Several harnesses refuse to change a file that was not read, which would leave it as wrong as their bug does. */
function changedUnread({ sessions: [{ spec }] }: Case): Set<string> {
  const present = new Set(Object.keys(spec.files ?? {}));
  const [seen, unread] = [new Set<string>(), new Set<string>()];
  for (const { action } of mainTurnsOf(spec).flatMap(({ turn }) => actionsOf(turn))) {
    const file = fileOf(action);
    if (file === undefined) continue;
    if (!seen.has(file) && (action.edit || (action.write && present.has(file)))) unread.add(file);
    seen.add(file);
  }
  return unread;
}

const doubtsOf = (testCase: Case): Set<string> =>
  new Set(doubtsAbout([testCase]).map(({ message }) => gistOf(message)));

function checksOfControl({ control }: Draft): string {
  return JSON.stringify(checksIn(control).map((path) => valueAt(control, path)));
}

const IMAGE_NAME = /\.(png|jpe?g|gif|webp)$/i;

/** A sound harness may refuse an image that is cut, where a witness sends it on unread. */
function keepsImagesWhole({ files = {} }: Draft, start: Draft): boolean {
  return Object.entries(files).every(
    ([path, fixture]) => !IMAGE_NAME.test(path) || Bun.deepEquals(fixture, start.files?.[path]),
  );
}

/** Whether a smaller case is as sound as the one that it comes from. */
export function soundAs(original: Case, start: Draft): (testCase: Case, draft: Draft) => boolean {
  const [unread, doubts, controlChecks] = [changedUnread(original), doubtsOf(original), checksOfControl(start)];
  return (testCase, draft) => {
    const [negative] = negativeClaims(testCase.sessions[0].spec);
    return (
      keepsImagesWhole(draft, start) &&
      changedUnread(testCase).isSubsetOf(unread) &&
      doubtsOf(testCase).isSubsetOf(doubts) &&
      // The control shows that what must not happen can happen.
      (!negative || checksOfControl(draft) === controlChecks)
    );
  };
}
