import { join } from "node:path";
import type { Case, CaseSpec } from "standin/case";
import { type Baseline, comparedWith, inPool, type Limits } from "standin/engine";
import { breaksOf, type Judgement, judge, type Result, resultOf } from "standin/judge";
import { eventsOf, type Trace } from "standin/trace";
import { UnfitHarness } from "./abilities.ts";
import { caseOf } from "./case-text.ts";
import { blames } from "./failures.ts";
import { keepTrace } from "./findings.ts";
import { planOf } from "./mutate.ts";
import type { Plan } from "./plan.ts";
import { caseFrom } from "./shrinking/standalone.ts";
import { type Subject, subjectOf } from "./variants/subject.ts";
import { specToVary } from "./varying.ts";

export interface LeftOut {
  id: string;
  reason: string;
}

/** What can be made of the cases that a user gave: plans to mutate, and subjects whose own expectations are kept. */
export interface Given {
  given: Plan[];
  subjects: Subject[];
  leftOut: LeftOut[];
  /** The traces of those that fail as written, or that the bench cannot run. */
  unsound: Trace[];
}

type SpecFor = (plan: Plan) => CaseSpec;
type Play = (testCase: Case, inRealTime?: boolean) => Promise<Trace>;

const firstFailure = ({ failures }: Judgement): string => failures[0]?.message.split("\n")[0] ?? "";

/** The plan of a case, or why it has none. */
async function planToMutate(testCase: Case, specFor: SpecFor, play: Play): Promise<Plan | string> {
  const plan = planOf(testCase);
  if (typeof plan === "string") return plan;
  const judgement = judge(await play(caseOf(specFor(plan))));
  return judgement.verdict === "pass" ? plan : `it does not pass by the fuzzer's rules: ${firstFailure(judgement)}`;
}

function subjectToVary(testCase: Case, written: Judgement): ReturnType<typeof subjectOf> {
  if (written.verdict !== "pass")
    return { withheld: [`no variants, as its verdict is ${written.verdict}: ${firstFailure(written)}`] };
  const spec = specToVary(testCase);
  return caseFrom(spec) ? subjectOf(testCase, spec) : { withheld: ["no variants, as it is too large for one file"] };
}

async function usesOf(testCase: Case, specFor: SpecFor, play: Play): Promise<Partial<Given>> {
  const told = (reason: string): LeftOut => ({ id: testCase.id, reason });
  let trace = await play(testCase);
  // Its failure sets the exit code, so it must not come from skipped back-off.
  if (eventsOf(trace, "skip").length > 0 && blames(judge(trace))) trace = await play(testCase, true);
  const written = judge(trace);
  // It would make each of its variants and mutations a finding.
  if (blames(written) || written.verdict === "error") {
    const what = blames(written) ? "it fails as written" : "it cannot be run";
    return { leftOut: [told(`${what}: ${firstFailure(written)}`)], unsound: [trace] };
  }
  const { subject, withheld } = subjectToVary(testCase, written);
  const plan = await planToMutate(testCase, specFor, play);
  return {
    given: typeof plan === "string" ? [] : [plan],
    subjects: subject && [subject],
    leftOut: [...withheld, ...(typeof plan === "string" ? [`no mutations, as ${plan}`] : [])].map(told),
  };
}

/** The result of a given case, as `standin run --baseline` would have it. Its trace is kept under `out`. */
export function resultAsWritten(trace: Trace, out: string, baseline?: Baseline): Result {
  const file = keepTrace(trace, join(out, ".traces", `written-${trace.header.case.id.replaceAll("/", "-")}.jsonl`));
  const result = resultOf(trace, file);
  return comparedWith(baseline, { ...result, breaks: breaksOf(trace, result.failures) });
}

export async function startingPoints(cases: Case[], limits: Limits, specFor: SpecFor, play: Play): Promise<Given> {
  const all = await inPool(cases, (testCase) => usesOf(testCase, specFor, play), limits);
  const given = all.flatMap((one) => one?.given ?? []);
  const subjects = all.flatMap((one) => one?.subjects ?? []);
  const leftOut = all.flatMap((one) => one?.leftOut ?? []);
  const unsound = all.flatMap((one) => one?.unsound ?? []);
  const [first] = leftOut;
  if (first && given.length + subjects.length + unsound.length === 0) {
    const reasons = leftOut.filter(({ id }) => id === first.id).map(({ reason }) => reason);
    throw new UnfitHarness(`none of the given cases can be fuzzed; ${first.id}: ${reasons.join("; ")}`);
  }
  return { given, subjects, leftOut, unsound };
}
