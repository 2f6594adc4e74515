import { stripVTControlCharacters } from "node:util";
import type { Evidence } from "./check.ts";
import { plural, shorten } from "./wording.ts";

const TAIL_LINES = 10;
/** A report has room to wrap this many lines. Of more, it cuts each at the margin. */
const FEW_LINES = 4;
const LONGEST = 1200;
const SEARCHED = 200_000;

/** A stack frame of JavaScript or the JVM. Python ends with its error, so its frames hide nothing. */
const FRAME = /^\s+at \S/;
/** As in `TypeError: …`, `APICallError [AI_APICallError]: …`, `error: …` or `panic: …`, but not in a dumped object. */
const ERROR_LINE =
  /^(?:Uncaught |Exception in thread |thread '.{0,80}' panicked|[\w.$]{0,120}(?:error|exception|panic|fatal)(?: ?\[[\w-]+\])?:)/i;

function linesOf(text: string): string[] {
  return stripVTControlCharacters(text.slice(-SEARCHED)).trimEnd().split(/\r?\n/);
}

/** The last line of a program's output that states an error. */
export function errorLineOf(text: string): string | undefined {
  return linesOf(text).findLast((line) => ERROR_LINE.test(line));
}

/** Each stack keeps its first frame, which says where the error arose. */
function withShortStacks(lines: string[]): string[] {
  const kept: string[] = [];
  let frames = 0;
  for (const line of lines) {
    frames = FRAME.test(line) ? frames + 1 : 0;
    if (frames > 2) kept[kept.length - 1] = `    … ${plural(frames - 1, "more frame")}`;
    else kept.push(line);
  }
  return kept;
}

/** The end of a program's output, after the line that states its error where that would be lost. */
export function excerptOfEnd(name: string, text: string): Evidence[] {
  const lines = withShortStacks(linesOf(text));
  const tail = lines.slice(-TAIL_LINES).join("\n").slice(-LONGEST);
  if (!tail) return [];
  const end: Evidence = { type: "excerpt", subject: `the end of ${name}`, text: tail };
  const error = errorLineOf(text);
  if (!error || (lines.length <= FEW_LINES && tail.includes(error))) return [end];
  return [{ type: "excerpt", subject: `the error in ${name}`, text: shorten(error, LONGEST) }, end];
}
