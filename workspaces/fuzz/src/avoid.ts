import { hasAll, traitsOf } from "./cause.ts";
import type { Corpus } from "./corpus.ts";
import { type Defect, isHang } from "./failures.ts";
import type { Plan } from "./plan.ts";

// A cause is avoided as far as it has led to its defect, and never wholly: other defects may need the same traits.

const LEAST_WORTH = 0.1;

function causesIn(plan: Plan, defects: Defect[]): string[] {
  const traits = traitsOf(plan);
  return [...new Set(defects.flatMap(({ cause }) => (hasAll(traits, cause) ? cause.join(", ") : [])))];
}

/** What the corpus is to count of a session: the causes that it had, and those that it failed by. */
export function risksTaken(plan: Plan, defects: Defect[], met: Defect[]): string[] {
  const failedBy = causesIn(plan, met).map((cause) => `fails with ${cause}`);
  return [...causesIn(plan, defects).map((cause) => `has ${cause}`), ...failedBy];
}

/** The chance that a plan runs into none of the defects. A known hang is not worth the wait. */
export function worthOf(plan: Plan, defects: Defect[], { seen }: Corpus): number {
  const hangs = causesIn(
    plan,
    defects.filter(({ breaks }) => breaks.some(isHang)),
  );
  return causesIn(plan, defects).reduce((chance, cause) => {
    const risk = (1 + (seen.get(`fails with ${cause}`) ?? 0)) / (2 + (seen.get(`has ${cause}`) ?? 0));
    return chance * Math.max(1 - risk, LEAST_WORTH) * (hangs.includes(cause) ? LEAST_WORTH ** risk : 1);
  }, 1);
}
