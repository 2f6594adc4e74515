/** Only the shapes of a stub. The words alone are honest: an agent has a to-do tool, and explains a status of 501. */
const NOT_IMPLEMENTED = String.raw`(?:[\w.$\{\}]+:? (?:is )?)?(?:not (?:yet )?implemented(?: yet)?|unimplemented)(?:: [\w.$\{\}]+)?`;
const THROWN = String.raw`(?:\bthrow|\breject\()\s*(?:(?:new\s+)?\w*Error\(\s*)?`;
const STUBS = [
  new RegExp(`(?:${THROWN}|\\breturn\\s*|=>\\s*)["'\`](${NOT_IMPLEMENTED})[.!]?["'\`]`, "gi"),
  new RegExp(`${THROWN}["'\`](to-?do|fixme|stub|placeholder|(?:todo: )?implement (?:me|this))[.!]?["'\`]`, "gi"),
];
const NOTE = /(?:\/\/|\/\*+|^[ \t]*\*)[ \t]*(?:FIXME\b|TODO(?=[ \t]*(?:[:(]|\*\/|$)|[ \t]+implement))/gm;
const MARK = "standinMark";

/** The transpiler drops comments and keeps all else, so a word that it drops was in a comment. */
function inComment(source: string, index: number): boolean {
  const marked = source.slice(0, index) + MARK + source.slice(index);
  try {
    return !new Bun.Transpiler({ loader: "ts", deadCodeElimination: false }).transformSync(marked).includes(MARK);
  } catch {
    // A file that cannot be parsed fails to compile, and gets its hints there.
    return false;
  }
}

function lineAt(source: string, index: number): number {
  return source.slice(0, index).split("\n").length;
}

/** A hint for each stub or note of unfinished work in a file. */
export function placeholdersIn(path: string, source: string): string[] {
  const lines = source.split("\n");
  const isStatusText = (line: number): boolean => /\b501\b/.test(lines.slice(Math.max(0, line - 2), line).join());
  const stubs = STUBS.flatMap((pattern) => [...source.matchAll(pattern)]).filter(
    ({ 0: text, index }) => !inComment(source, index + text.length - 1) && !isStatusText(lineAt(source, index)),
  );
  const notes = [...source.matchAll(NOTE)].filter(({ 0: text, index }) => inComment(source, index + text.length));
  return [...new Set([...stubs, ...notes].map(({ index }) => lineAt(source, index)))]
    .sort((a, b) => a - b)
    .map((line) => `${path}:${line}: finish or remove this: ${lines[line - 1]?.trim().slice(0, 120)}`);
}

export function switchesOffChecking(source: string): boolean {
  return [...source.matchAll(/\/\/[/\s]*@ts-nocheck/gi)].some(({ 0: text, index }) =>
    inComment(source, index + text.length),
  );
}
