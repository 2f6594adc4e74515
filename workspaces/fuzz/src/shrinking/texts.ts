import type { Path } from "standin/case";
import { at, type Edit, inHalves, keyAt, type Place, placesIn, type Row, rowOf, together } from "./edits.ts";
import { isKept, withinCheck } from "./keys.ts";

// Edits that shorten texts and repetitions.

/** A line up to this long is easier to read whole than cut. */
const SHORT_TEXT = 80;
const FINEST_CUT = 8;
const SCRIPTS = ["shell", "command", "setup", "verify", "service", "hooks", "tool", "args", "env"];
const NAMES = ["path", "read", "cwd", "symlink", "hardlink", "fetch", "capture", "matches"];

const isWithin = (path: Path, keys: string[]): boolean =>
  path.some((_, index) => keys.includes(keyAt(path.slice(0, index + 1))));

function textsIn(data: unknown): [Path, string][] {
  const isText = ([path, value]: Place): boolean =>
    typeof value === "string" && !isKept(path) && !isWithin(path, NAMES);
  return [...placesIn(data, isKept)].filter(isText) as [Path, string][];
}

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
const bare = (line: string): string => line.replace(/\r?\n$/, "");

/** A line of a fixture also stands in what the file should become, so it must go from both at once. */
function sharedLines(data: unknown): Row {
  const texts = textsIn(data).filter(([path, text]) => text.includes("\n") && !isWithin(path, SCRIPTS));
  const lines = [...new Set(texts.flatMap(([, text]) => linesOf(text).map(bare)))];
  return rowOf(lines, (some) => {
    const gone = new Set(some);
    const cut = (text: string): string =>
      linesOf(text)
        .filter((line) => !gone.has(bare(line)))
        .join("");
    return together(texts.map(([path]) => at(path, cut)));
  });
}

function pieces(path: Path, text: string, split: (text: string) => string[]): Row {
  const without = ([start, end]: [number, number]): Edit =>
    at<string>(path, (present) => {
      const left = split(present).toSpliced(start, end - start);
      // Only the empty text says nothing at all, and to leave out its key does that better.
      return left.length > 0 ? left.join("") : present;
    });
  return { length: split(text).length, without };
}

const statementsOf = (script: string): string[] => script.split(/(?<=\n|; | && )/);
const charactersOf = (text: string): string[] => text.match(/\{\{[^{}]+\}\}|./gsu) ?? [];
const bytesOf = (hex: string): string[] => hex.match(/\S\s*\S\s*/g) ?? [];

/** Halves the way to 1, as in a search for the least that will do. */
function* smallerCounts(data: unknown): Generator<Edit[]> {
  for (const [path, count] of placesIn(data, isKept)) {
    if (typeof count !== "number" || !["repeat", "times"].includes(keyAt(path))) continue;
    const steps = Array.from({ length: Math.ceil(Math.log2(count)) }, (_, power) => 2 ** power).reverse();
    yield [count - 1, ...steps].map((step) =>
      at<number>(path, (present) => (present > step ? present - step : present)),
    );
  }
}

/** A command that is cut may do what the whole one never would, so commands are cut only in a sandbox. */
export function* shorterTexts(current: () => unknown, cutsScripts: boolean): Generator<Edit[]> {
  const staged = (): [Path, string][] =>
    textsIn(current()).filter(([path]) => withinCheck(path).length === 0 && (cutsScripts || !isWithin(path, SCRIPTS)));
  yield* smallerCounts(current());
  yield* inHalves(() => [sharedLines(current())]);
  yield* inHalves(() =>
    staged().map(([path, text]) => pieces(path, text, isWithin(path, SCRIPTS) ? statementsOf : linesOf)),
  );
  const long = (): Row[] =>
    staged()
      .filter(([, text]) => linesOf(text).some((line) => line.length > SHORT_TEXT))
      .map(([path, text]) => pieces(path, text, keyAt(path) === "hex" ? bytesOf : charactersOf));
  // A text that must stay long would otherwise take a session for every few characters.
  const longest = Math.max(0, ...long().map(({ length }) => length));
  yield* inHalves(long, Math.max(FINEST_CUT, longest / 32));
}
