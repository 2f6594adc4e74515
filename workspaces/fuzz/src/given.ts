import type { Case, CaseSpec } from "standin/case";
import { inPool, type Limits } from "standin/engine";
import { type Judgement, judge } from "standin/judge";
import type { Trace } from "standin/trace";
import { UnfitHarness } from "./abilities.ts";
import { caseOf } from "./case-text.ts";
import { blames } from "./failures.ts";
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
}

type SpecFor = (plan: Plan) => CaseSpec;
type Play = (testCase: Case) => Promise<Trace>;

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
  const written = judge(await play(testCase));
  // It would make each of its variants and mutations a finding.
  if (blames(written)) return { leftOut: [told(`it fails as written: ${firstFailure(written)}`)] };
  const { subject, withheld } = subjectToVary(testCase, written);
  const plan = await planToMutate(testCase, specFor, play);
  return {
    given: typeof plan === "string" ? [] : [plan],
    subjects: subject && [subject],
    leftOut: [...withheld, ...(typeof plan === "string" ? [`no mutations, as ${plan}`] : [])].map(told),
  };
}

export async function startingPoints(cases: Case[], limits: Limits, specFor: SpecFor, play: Play): Promise<Given> {
  const all = await inPool(cases, (testCase) => usesOf(testCase, specFor, play), limits);
  const given = all.flatMap((one) => one?.given ?? []);
  const subjects = all.flatMap((one) => one?.subjects ?? []);
  const leftOut = all.flatMap((one) => one?.leftOut ?? []);
  const [first] = leftOut;
  if (first && given.length + subjects.length === 0) {
    const reasons = leftOut.filter(({ id }) => id === first.id).map(({ reason }) => reason);
    throw new UnfitHarness(`none of the given cases can be fuzzed; ${first.id}: ${reasons.join("; ")}`);
  }
  return { given, subjects, leftOut };
}
