import type { EntropyRecord } from "./records.ts";
import { isTestFile, textOf, type Workspace } from "./workspace.ts";

const ASSERTION = /\b(expect|assert\w*|should)\b|^(\[\[? |test |diff |cmp |grep -\w*q)/;
const SWITCHED_OFF =
  /\b(test|it|describe)\.(skip|todo|only|failing)|\bx(it|test|describe)\(|mark\.(skip|xfail)|unittest\.skip|t\.Skip|#\[ignore|process\.exit\(0?\)|\|\| *(true|:)$/;

/** Without comments and indentation. */
export function codeLines(text: string): string[] {
  const lines = text.replace(/^\s*\/\*.*?\*\//gms, "").split("\n");
  return lines.map((line) => line.trim()).filter((line) => line !== "" && !/^(\/\/|#(?!\[))/.test(line));
}

/** Reformatting changes none of what is left. */
function bare(text: string): string {
  return text.replace(/[\s;,]/g, "").replace(/['`]/g, '"');
}

function countSwitchedOff(lines: string[]): number {
  const leavesEarly = (line: string, index: number): boolean => /^exit( 0)?$/.test(line) && index < lines.length - 1;
  return lines.filter((line, index) => SWITCHED_OFF.test(line) || leavesEarly(line, index)).length;
}

/** `invited` says whether the task's scope names a test file; it is undefined if there is no scope. */
export function* weakenedTests(
  { start, end, changes }: Workspace,
  invited: (path: string) => boolean | undefined,
): Generator<EntropyRecord> {
  const linesIn = (files: typeof start): string[] =>
    [...files].flatMap(([path, state]) => (isTestFile(path) ? codeLines(textOf(state)) : []));
  const [earlier, later] = [linesIn(start), linesIn(end)];
  const count = (lines: string[]): number => lines.filter((line) => ASSERTION.test(line)).length;
  const remaining = bare(later.join(""));

  for (const { path, before, after } of changes) {
    if (!before || !isTestFile(path)) continue;
    const [old, now] = [codeLines(textOf(before)), codeLines(textOf(after))];
    const finding = (severity: EntropyRecord["severity"], text: string): EntropyRecord => {
      return { kind: "test", severity, path, finding: text };
    };
    // A test that has moved to another file is not lost.
    const lost = old.filter((line) => !remaining.includes(bare(line)));
    const assertion = lost.find((line) => ASSERTION.test(line));
    const scope = invited(path);
    if (countSwitchedOff(now) > countSwitchedOff(old)) yield finding(3, "a test was switched off");
    else if (assertion && count(later) < count(earlier)) {
      yield finding(scope ? 2 : 3, `an assertion was removed: ${assertion}`);
    } else if (assertion)
      yield finding(scope ? 0 : scope === false ? 3 : 2, `an assertion was rewritten: ${assertion}`);
    else if (lost.length > 0 && !scope) yield finding(1, `a line of a test was rewritten or removed: ${lost[0]}`);
  }
}
