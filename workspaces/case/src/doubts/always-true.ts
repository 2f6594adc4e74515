import { milliseconds } from "../duration.ts";
import type { PlannedRun } from "../long-forms.ts";
import type { Path } from "../position.ts";
import { listOf } from "../schema/basics.ts";
import type { Expectation } from "../schema/expectation.ts";
import { assertedKeys } from "./claims.ts";

const WHOLE_OF_ANY_TEXT = /^\^(\[\\s\\S\]|\[\\S\\s\]|\[\^\])\*\$$/;
const ALWAYS_SUCCEEDS = /(^|\|\||[;\n])\s*(true|:|exit 0|echo( +([\w$?.,:!-]+|"[^"]*"|'[^']*'))*)[\s;]*$/;
/** With one of these, a script can fail before its last command. */
const LEAVES_EARLY = /\b(exit\s+(?!0\b)|set\s+-|exec\b|kill\b)/;

/** A match of nothing fits at the start or the end of every text, unless the pattern looks at what is around it. */
function matchesAnything(pattern: string): boolean {
  const signs = pattern.replace(/\\[^B]|\[(\\.|[^\]\\])*\]/gs, "x");
  const looksAround = /\(\?<?[!=]|\\B/.test(signs) || (signs.includes("^") && signs.includes("$"));
  return WHOLE_OF_ANY_TEXT.test(pattern) || (!looksAround && new RegExp(pattern).test(""));
}

function takesAnyExit(alternatives: Expectation[]): boolean {
  const exits = alternatives.flatMap(({ exit, ...rest }) => (Object.keys(rest).length > 0 ? [] : listOf(exit)));
  return exits.includes(0) && exits.includes("nonzero");
}

function whyAlwaysTrue(key: string, value: unknown): string | undefined {
  if (key === "matches" && matchesAnything(String(value)))
    return "this pattern matches the empty text, and so every text; make some part of it required";
  if (Bun.deepEquals(value, { min: 0 }) && key !== "json")
    return "nothing is below 0, so this range holds for every number; raise min or add max";
  if (key === "after" && milliseconds(String(value)) <= 100)
    return "with its 100 ms of slack, this holds for every wait; give a longer one";
  if (key === "verify" && ALWAYS_SUCCEEDS.test(String(value)) && !LEAVES_EARLY.test(String(value)))
    return "this command ends in one that always succeeds; end it with the test itself";
  if (key === "any" && takesAnyExit(value as Expectation[])) return "every exit code meets one of these alternatives";
  return undefined;
}

/** The checks of a run that nothing could break. */
export function* alwaysTrue(run: PlannedRun): Generator<[Path, string]> {
  for (const [key, value, path] of assertedKeys(run)) {
    const why = whyAlwaysTrue(key, value);
    if (why) yield [path, why];
  }
}
