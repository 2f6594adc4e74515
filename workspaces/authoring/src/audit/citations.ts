import { type Case, listOf, type Problem, spanAt, suggest } from "standin/case";
import { isFinding } from "./claims.ts";
import { DOCUMENT } from "./clauses.ts";

/** These files are kept exactly as the format's specification gives them, so their clauses stand here. */
const EXAMPLES: Record<string, string[]> = {
  "files/edit-keeps-bytes": ["FILES-13", "FILES-14"],
  "files/edit-keeps-latin1": ["FILES-15"],
  "loop/write-then-shell": ["LOOP-3"],
  "permissions/unattended-ask-blocks-writes": ["PERM-2"],
  "recovery/cut-call-is-forgotten": ["REC-6", "REC-9"],
  "recovery/rejection-exits-nonzero": ["REC-5"],
  "recovery/retry-after-is-honoured": ["REC-4"],
  "sessions/resume-after-kill": ["SESS-10", "SESS-11"],
  "shell/exit-code-is-reported": ["SHELL-2", "SHELL-3"],
};

function citationsOf({ id, sessions: [{ spec }] }: Case): string[] {
  return spec.spec ? listOf(spec.spec) : (EXAMPLES[id.replace(/#.*/, "")] ?? []);
}

export function badCitations(testCase: Case, clauses: ReadonlyMap<string, number>): Problem[] {
  const { file, source, sessions } = testCase;
  const cited = citationsOf(testCase);
  const span = spanAt(sessions[0].positions, [cited.length > 0 ? "spec" : "title"]);
  if (cited.length === 0) return [{ file, source, span, message: "this case cites no clause; add spec" }];
  return cited
    .filter((id) => !clauses.has(id))
    .map((id) => ({
      file,
      source,
      span,
      message: `the document has no clause ${id}${suggest(id, [...clauses.keys()])}`,
    }));
}

/** A `should` case or a finding is not scored, so it does not hold a harness to a clause. */
export function uncitedClauses(cases: readonly Case[], clauses: ReadonlyMap<string, number>): Problem[] {
  const cited = new Set(cases.filter((one) => one.level === "must" && !isFinding(one)).flatMap(citationsOf));
  return [...clauses]
    .filter(([id]) => !cited.has(id))
    .map(([id, line]) => ({
      file: DOCUMENT,
      span: { line, column: 1, endLine: line, endColumn: 1 },
      message: `no scored case cites ${id}`,
    }));
}
