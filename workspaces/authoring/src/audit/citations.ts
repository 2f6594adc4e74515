import { type Case, listOf, type Problem, spanAt, suggest } from "standin/case";
import { isFinding } from "../portable.ts";
import { DOCUMENT } from "./clauses.ts";

export function badCitations({ file, source, sessions }: Case, clauses: ReadonlyMap<string, number>): Problem[] {
  const cited = listOf(sessions[0].spec.spec);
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
  const scored = cases.filter((one) => one.level === "must" && !isFinding(one));
  const cited = new Set(scored.flatMap(({ sessions: [{ spec }] }) => listOf(spec.spec)));
  return [...clauses]
    .filter(([id]) => !cited.has(id))
    .map(([id, line]) => ({
      file: DOCUMENT,
      span: { line, column: 1, endLine: line, endColumn: 1 },
      message: `no scored case cites ${id}`,
    }));
}
