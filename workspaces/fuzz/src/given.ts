import type { Case } from "standin/case";
import { inPool, type Limits } from "standin/engine";
import { judge } from "standin/judge";
import type { Trace } from "standin/trace";
import { UnfitHarness } from "./abilities.ts";
import { planOf } from "./mutate.ts";
import type { Plan } from "./plan.ts";

export interface LeftOut {
  id: string;
  reason: string;
}

/** The plans of the cases that a user gave. One that already fails would make each of its mutations a finding. */
export async function startingPlans(
  cases: Case[],
  limits: Limits,
  play: (plan: Plan) => Promise<Trace>,
): Promise<{ given: Plan[]; leftOut: LeftOut[] }> {
  const plans = await inPool(
    cases,
    async (testCase) => {
      const plan = planOf(testCase);
      const [failure] = typeof plan === "string" ? [] : judge(await play(plan)).failures;
      return failure ? `it does not pass as it is: ${failure.message.split("\n")[0]}` : plan;
    },
    limits,
  );
  const leftOut = cases.flatMap(({ id }, index) =>
    typeof plans[index] === "string" ? [{ id, reason: plans[index] }] : [],
  );
  const given = plans.filter((plan) => typeof plan === "object");
  const [first] = leftOut;
  if (first && given.length === 0)
    throw new UnfitHarness(`none of the given cases can be mutated; ${first.id}: ${first.reason}`);
  return { given, leftOut };
}
