import {
  type Case,
  fittedTo,
  NEEDS_CONTROL,
  negativeClaims,
  type Problem,
  sourceAt,
  spanAt,
  type Way,
} from "standin/case";
import { findAdapter, inPool, openStation, runCase, runJobs } from "standin/engine";
import type { Result } from "standin/judge";
import type { SandboxChoice } from "standin/runner";
import { byFeature, crossingsOf, gapsAmong } from "../crossings/crossings.ts";
import { badCitations, uncitedClauses } from "./citations.ts";
import { claimsEffect, conversesAtTerminal, isBeyondReference } from "./claims.ts";
import { clauseLines } from "./clauses.ts";
import { type Mutant, withMutant } from "./mutants.ts";

interface AuditOptions {
  /** The cases are the whole suite, so every clause, pair of features and mutant must find its case among them. */
  whole: boolean;
  mutants: Mutant[];
  sandbox: SandboxChoice;
  /** The folder for the reference's traces. */
  out?: string;
  abort?: AbortSignal;
  tell(stage: string): void;
}

interface Audit {
  problems: Problem[];
  /** How many mutants named one of the cases. */
  mutantsRun: number;
  /** The bench itself failed somewhere, so part of the audit says nothing. */
  incomplete: boolean;
}

/** A harness that must not pass mostly waits for a timeout, and loses nothing by a busy machine. */
const WAITING_WORKERS = 8;

function missingControl({ file, source, sessions }: Case): Problem[] {
  const [{ spec, positions }, control] = sessions;
  const [path] = negativeClaims(spec);
  return path && !control ? [{ file, source, span: spanAt(positions, path), message: NEEDS_CONTROL }] : [];
}

function uncrossedFeatures(cases: readonly Case[]): Problem[] {
  return byFeature(gapsAmong(crossingsOf(cases))).map(([feature, partners]) => ({
    file: cases[0]?.root ?? "",
    message: `in no portable case does ${feature} meet ${partners}`,
  }));
}

function outcome({ verdict, failures: [first] }: Result): string {
  return first ? `${verdict}: ${first.message}` : verdict;
}

export async function auditSuite(cases: readonly Case[], options: AuditOptions): Promise<Audit> {
  const { whole, sandbox, abort, tell } = options;
  const clauses = clauseLines();
  const byId = new Map(cases.map((testCase) => [testCase.id, testCase]));
  const problems = cases.flatMap((testCase) => [...badCitations(testCase, clauses), ...missingControl(testCase)]);
  if (whole) problems.push(...uncitedClauses(cases, clauses), ...uncrossedFeatures(cases));
  let incomplete = false;

  const demand = async (name: string, selected: readonly Case[], mustPass: boolean, via?: Way): Promise<void> => {
    const demanded = `${name}${via ? ` via ${via}` : ""} must ${mustPass ? "pass" : "not pass"}`;
    tell(`${demanded} ${selected.length} cases`);
    const station = await openStation({ adapter: findAdapter(name), selector: ["--harness", name], via }, { sandbox });
    const jobs = selected.map((testCase) => ({ testCase, station }));
    const pool = mustPass ? { out: options.out } : { workers: WAITING_WORKERS };
    for (const result of await runJobs(jobs, { ...pool, abort }).finally(station.close)) {
      incomplete ||= result.verdict === "error";
      if (result.verdict !== "error" && (result.verdict === "pass") === mustPass) continue;
      const { case: id, file, source, failures, trace } = result;
      const message = `${demanded} ${id}, and its verdict is ${outcome(result)}`;
      const span = failures[0]?.span ?? spanAt(byId.get(id)?.sessions[0].positions ?? {}, ["title"]);
      problems.push({
        ...sourceAt(byId.get(id) ?? { file, source }, span),
        span,
        message: trace ? `${message}\nThe trace is ${trace}` : message,
      });
    }
  };
  await demand(
    "reference",
    cases.filter((one) => !isBeyondReference(one)),
    true,
  );
  const atTerminal = cases.filter(conversesAtTerminal);
  if (atTerminal.length > 0) await demand("reference", atTerminal, true, "terminal");
  // What a case asks only of the contract must not be all that keeps a harness from passing it.
  const plain = cases.map((one) => fittedTo(one, { settings: findAdapter("hollow").settings }));
  await demand("noop", plain, false);
  await demand("hollow", plain.filter(claimsEffect), false);

  const mutants = options.mutants.filter(({ fails }) => whole || byId.has(fails));
  const survivalOf = async (mutant: Mutant): Promise<string | undefined> => {
    const testCase = byId.get(mutant.fails);
    if (!testCase) return `this mutant names ${mutant.fails}, and there is no such case`;
    const result = await withMutant(mutant, sandbox, (station) => runCase(testCase, station, { abort }));
    return result.verdict === "fail"
      ? undefined
      : `this mutant must fail ${mutant.fails}, and its verdict is ${outcome(result)}`;
  };
  tell(`each of ${mutants.length} mutants must fail its case`);
  const examine = async (mutant: Mutant): Promise<void> => {
    const message = await survivalOf(mutant).catch((error: Error) => `this mutant cannot be made: ${error.message}`);
    if (message) problems.push({ file: mutant.file, message });
  };
  await inPool(mutants, examine, { abort });
  return { problems, mutantsRun: mutants.length, incomplete };
}
