import { type Program, programOf, type Step, UndecidedPattern } from "./program.ts";

// The engine's own matcher cannot be interrupted, and when it gives up it answers "no match". This one counts its
// steps, so it gives the right answer or none, and the same on every machine.

const FREE_STEPS = 10_000_000;
const STEPS_PER_CHARACTER = 100;
const MOST_STEPS = 500_000_000;
const MOST_OPEN_WAYS = 2_000_000;
const MOST_TRIED_BYTES = 128 * 1024 ** 2;
const KEPT_PROGRAMS = 256;
/** So short that even a naive search keeps to the steps for each character. */
const PLAIN_TEXT = /^[^\\^$.*+?()[\]{}|]{0,100}$/;

type Marks = readonly (number | undefined)[];

/** The places at which a step has been tried, a bit for each, and the bytes that the present search has touched. */
interface Tried {
  bits: Uint8Array;
  low: number;
  high: number;
}

function search({ start, remembers }: Program, text: string, source: string): Marks | undefined {
  const tried = new Map<Step, Tried>();
  let left = Math.min(MOST_STEPS, FREE_STEPS + STEPS_PER_CHARACTER * text.length);
  let triedBytes = 0;

  const isNew = (step: Step, at: number, touched: Tried[]): boolean => {
    let places = tried.get(step);
    if (!places) {
      places = { bits: new Uint8Array((text.length >> 3) + 1), low: Infinity, high: -1 };
      tried.set(step, places);
      triedBytes += places.bits.length;
      if (triedBytes > MOST_TRIED_BYTES) throw new UndecidedPattern(source);
    }
    const [byte, bit] = [at >> 3, 1 << (at & 7)];
    const known = places.bits[byte] as number;
    if (known & bit) return false;
    places.bits[byte] = known | bit;
    if (places.high < 0) touched.push(places);
    places.low = Math.min(places.low, byte);
    places.high = Math.max(places.high, byte);
    return true;
  };

  /** Where a backreference ends, or -1. */
  const endOfRepeat = (step: Step & { does: "again" }, at: number, marks: Marks): number => {
    const mark = step.marks.find((first) => marks[first] !== undefined && marks[first + 1] !== undefined);
    const wanted = mark === undefined ? "" : text.slice(marks[mark], marks[mark + 1]);
    const end = at + step.way * wanted.length;
    if (end < 0 || end > text.length) return -1;
    const found = text.slice(Math.min(at, end), Math.max(at, end));
    const ignoresCase = step.flags.includes("i");
    left -= ignoresCase ? 100 + wanted.length : wanted.length >> 4;
    return (ignoresCase ? new RegExp(RegExp.escape(wanted), "i").test(found) : found === wanted) ? end : -1;
  };

  /** The marks of the first match that starts between `from` and `to`. */
  const run = (first: Step, from: number, to: number, given: Marks): Marks | undefined => {
    const open: { step: Step; at: number; marks: Marks }[] = [];
    const touched: Tried[] = [];
    let [step, at, marks, origin] = [first, from, given, from];
    while (step.does !== "accept") {
      if (--left < 0 || open.length > MOST_OPEN_WAYS) throw new UndecidedPattern(source);
      let holds = true;
      switch (step.does) {
        case "read": {
          const index = step.way > 0 ? at : at - 1;
          holds = index >= 0 && index < text.length && step.accepts(text.charCodeAt(index));
          at += step.way;
          break;
        }
        case "fork":
          open.push({ step: step.other, at, marks });
          break;
        case "join":
          holds = remembers || isNew(step, at, touched);
          break;
        case "assert":
          step.sticky.lastIndex = at;
          holds = step.sticky.test(text);
          break;
        case "look": {
          const found = run(step.body, at, at, marks);
          holds = (found === undefined) === step.negate;
          marks = found ?? marks;
          break;
        }
        case "mark": {
          const changed = marks.slice();
          for (const mark of step.unset) changed[mark] = undefined;
          changed[step.mark] = at;
          left -= changed.length;
          marks = changed;
          break;
        }
        case "advanced":
          holds = marks[step.mark] !== at;
          break;
        case "again":
          at = endOfRepeat(step, at, marks);
          holds = at >= 0;
      }
      if (holds) step = step.next;
      else if (open.length > 0) ({ step, at, marks } = open.pop() as (typeof open)[number]);
      else if (origin < to) [step, at, marks] = [first, ++origin, given];
      else break;
    }
    const matched = step.does === "accept";
    for (const places of touched) {
      // What a search that failed has tried stays hopeless. One that succeeded must not hinder the next.
      if (matched) places.bits.fill(0, places.low, places.high + 1);
      places.low = Infinity;
      places.high = -1;
    }
    return matched ? marks : undefined;
  };

  return run(start, 0, text.length, []);
}

const programs = new Map<string, Program>();

function marksOf(source: string, text: string, keepsGroups: boolean): Marks | undefined {
  try {
    const key = `${keepsGroups} ${source}`;
    const program = programs.get(key) ?? programOf(source, keepsGroups);
    if (programs.size >= KEPT_PROGRAMS) programs.clear();
    programs.set(key, program);
    return search(program, text, source);
  } catch (error) {
    // A placeholder was filled in after the pattern had been checked.
    if (error instanceof SyntaxError) throw new UndecidedPattern(source, "is not valid");
    // Groups nested too deep for the stack.
    throw error instanceof RangeError ? new UndecidedPattern(source) : error;
  }
}

/** `new RegExp(source).test(text)`, for a pattern that a user wrote. Throws `UndecidedPattern`. */
export function matchesPattern(source: string, text: string): boolean {
  return PLAIN_TEXT.test(source) ? text.includes(source) : marksOf(source, text, false) !== undefined;
}

/** `new RegExp(source).exec(text)?.[1]`, likewise. */
export function firstGroup(source: string, text: string): string | undefined {
  const [from, to] = marksOf(source, text, true) ?? [];
  return from === undefined || to === undefined ? undefined : text.slice(from, to);
}
